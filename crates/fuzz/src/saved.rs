//! Damages a saved workspace and seals it again, so that no checksum keeps the damage from the decoders.

use crc::{CRC_32_ISCSI, Crc};
use howdah_shell::Session;
use howdah_sim::Random;
use howdah_trace::protocol::{Goal, Halt, Input, Setup};
use howdah_workspace::state::Body;
use howdah_workspace::{BufferId, Packed, Workspace};
use xxhash_rust::xxh3::xxh3_128;

use crate::seeds;

/// How many cases in a row damage the same workspace, which takes longer to make than to damage.
pub const CASES_PER_WORKSPACE: u64 = 64;
const MOST_STEPS: u32 = 1_000_000;

/// A fixture or, every other time, what one of the recorded sessions leaves.
pub fn workspace(number: u64) -> Workspace {
    let mut random = Random::new(number);
    if number.is_multiple_of(2) {
        let (_, fixture) = random.pick(&seeds::files("tests/workspaces", ".howdah")).cloned().expect("a fixture");
        return Workspace::unpack(fixture).expect("a fixture opens");
    }
    let mut session = Session::new(Setup::default());
    let script = random.pick(&seeds::hadoop_scripts()).cloned().expect("a script");
    session.input(Input::Type(format!("{{ {script}\n}} </dev/null\n")));
    let mut steps = 0..MOST_STEPS;
    let halt = session.advance(Goal::Prompt, || steps.next().is_some());
    assert!(halt != Halt::Unfinished, "this seed does not end:\n{script}");
    if random.below(2) == 0 {
        session.run("hdfs dfsadmin -safemode enter; hdfs dfsadmin -saveNamespace; hdfs dfsadmin -safemode leave\n");
    }
    let mut saved = session.save();
    Session::forget_commands(&mut saved);
    saved
}

/// Postcard is all varints, so putting one in the place of another mostly leaves the rest readable.
pub fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    for _ in 0..=random.below(2) * random.below(4) {
        let at = random.below(bytes.len() as u32) as usize;
        let Some(&byte) = bytes.get(at) else { return };
        let start = bytes[..at].iter().rposition(|byte| *byte < 0x80).map_or(0, |end| end + 1);
        let end = bytes[at..].iter().position(|byte| *byte < 0x80).map_or(bytes.len(), |last| at + last + 1);
        let varint = |number: u64| postcard::to_allocvec(&number).expect("a number");
        let (range, replacement) = match random.below(8) {
            0 | 1 if byte.is_ascii_graphic() => (at..at + 1, vec![*random.pick(b"/.\0*:% 0a").unwrap_or(&0)]),
            0..3 => (start..end, varint(random.below(4).into())),
            3 => (start..end, varint(u64::MAX >> random.pick(&[0, 1, 16, 32, 33, 48]).unwrap_or(&0))),
            4 => (start..end, varint(random.bits() >> random.below(64))),
            5 => (at..at + 1, vec![byte.wrapping_add_signed(*random.pick(&[1, -1]).unwrap_or(&0))]),
            6 => (at..at + 1, vec![byte ^ (1 << random.below(8))]),
            _ => (start..end, bytes[start..end].repeat(random.below(2) as usize * 2)),
        };
        bytes.splice(range, replacement);
    }
}

/// The file, with damage in its manifest, an image, an edit log, the metastore or a file of a machine.
pub fn damaged(mut saved: Workspace, random: &mut Random) -> Packed {
    let (state, kind) = (&mut saved.state, random.below(8));
    let directories = state.hdfs.name_directories.iter_mut();
    let files = state.machines.iter_mut().flat_map(|machine| &mut machine.files);
    let mut buffers: Vec<&mut BufferId> = match kind {
        0 | 1 => directories.filter_map(|directory| directory.images.last_mut()).collect(),
        2 | 3 => directories.filter_map(|directory| directory.segments.last_mut()).collect(),
        4 => state.metastore.iter_mut().collect(),
        5 => files
            .filter_map(|file| if let Body::Contents(ids) = &mut file.body { ids.last_mut() } else { None })
            .collect(),
        _ => Vec::new(),
    };
    random.shuffle(&mut buffers);
    let Some(buffer) = buffers.pop() else { return with_damaged_manifest(saved.pack(), random) };
    let mut bytes = saved.pool.get(*buffer).expect("a saved buffer").to_vec();
    let has_checksum = kind < 4;
    bytes.truncate(bytes.len() - if has_checksum { size_of::<u32>() } else { 0 });
    damage(&mut bytes, random);
    if has_checksum {
        bytes.extend(Crc::<u32>::new(&CRC_32_ISCSI).checksum(&bytes).to_be_bytes());
    }
    *buffer = saved.pool.keep(bytes);
    saved.pack()
}

fn with_damaged_manifest(Packed { head, parts }: Packed, random: &mut Random) -> Packed {
    let mark = head.split_inclusive(|byte| *byte == b'\n').next().unwrap_or_default();
    let mut manifest = head[mark.len() + size_of::<u64>() + size_of::<u128>()..].to_vec();
    damage(&mut manifest, random);
    let (length, hash) = ((manifest.len() as u64).to_le_bytes(), xxh3_128(&manifest).to_le_bytes());
    Packed { head: [mark, &length, &hash, &manifest].concat(), parts }
}
