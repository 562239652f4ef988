//! `TextInputFormat` and `HiveIgnoreKeyTextOutputFormat`: a record is a line.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;

use async_trait::async_trait;
use howdah_hiveql::format::{FileFormat, Layout, Pace, Request, RowReader, RowWriter};
use howdah_hiveql::settings;
use howdah_hivetypes::{Batch, Column, Deserializer, Serializer};
use howdah_mapreduce::codec::Codec;
use howdah_mapreduce::input::{FilePiece, LineReader, Lines, Split};
use howdah_mapreduce::output::OutputFile;
use howdah_mapreduce::{TaskContext, TaskResult};
use howdah_sim::Exception;

use crate::BATCH_ROWS;

/// The text of one batch, small enough for its columns to stay in the processor's cache.
const BATCH_BYTES: usize = 32 << 10;

pub struct TextFormat;

#[async_trait(?Send)]
impl FileFormat for TextFormat {
    async fn open(&self, task: &TaskContext, request: Request<'_>) -> TaskResult<Box<dyn RowReader>> {
        let count = |key: &str| match request.layout.properties.get(key) {
            Some(count) => count.parse::<i32>().map_err(|_| Exception::not_a_number(count)),
            None => Ok(0),
        };
        let (header, footer) = (count("skip.header.line.count")?, count("skip.footer.line.count")?);
        if footer > task.conf().int(settings::MAX_FOOTER)? {
            let key = settings::MAX_FOOTER.key;
            return Err(Exception::io(format!("footer number exceeds the limit defined in {key}")).into());
        }
        let (header, footer) = (header.max(0) as usize, footer.max(0) as usize);
        // Only a reader of the whole file can tell which lines are its first and its last.
        let pieces = match request.piece {
            piece if header + footer == 0 => vec![piece.clone()],
            piece if piece.start == 0 => vec![FilePiece::whole(piece.path.clone())],
            _ => Vec::new(),
        };
        Ok(Box::new(TextReader {
            reader: LineReader::new(task, &Split { pieces, length: request.piece.length, ..Split::default() }),
            has_usual_ends: task.conf().text(howdah_mapreduce::settings::RECORD_DELIMITER).is_empty(),
            lines: None,
            first_lines: (request.piece.start == 0).then(|| Rc::clone(&request.layout.first_lines)),
            bulk_from: None,
            deserializer: request.layout.serde.deserializer(request.wanted)?,
            empty: request.empty_columns(),
            header,
            footer,
            held: VecDeque::new(),
        }))
    }

    async fn create(&self, task: &TaskContext, name: &str, layout: &Layout) -> TaskResult<Box<dyn RowWriter>> {
        let codec =
            Codec::configured(task.conf(), settings::COMPRESS_OUTPUT, howdah_mapreduce::settings::OUTPUT_CODEC)?;
        let (file, serializer) = (OutputFile::main(task, name, codec).await?, layout.serde.serializer()?);
        Ok(Box::new(TextWriter { task: task.clone(), file, serializer }))
    }

    fn can_concatenate(&self) -> bool {
        true
    }
}

/// The first lines, up to the one that fills a batch.
fn some_lines(text: &[u8]) -> &[u8] {
    let beyond = text.get(BATCH_BYTES..).and_then(|beyond| memchr::memchr(b'\n', beyond));
    &text[..beyond.map_or(text.len(), |end| BATCH_BYTES + end + 1)]
}

struct TextReader {
    reader: LineReader,
    has_usual_ends: bool,
    lines: Option<Lines>,
    first_lines: Option<Rc<OnceCell<Vec<u8>>>>,
    /// Where the next batch starts in the rest of `lines`, if those go to the SerDe many at a time.
    bulk_from: Option<usize>,
    deserializer: Box<dyn Deserializer>,
    empty: Vec<Column>,
    /// The lines still to skip at the start, and those to hold back because they may be the last.
    header: usize,
    footer: usize,
    held: VecDeque<(u64, Vec<u8>)>,
}

#[async_trait(?Send)]
impl RowReader for TextReader {
    async fn next_batch(&mut self, pace: Pace) -> TaskResult<Option<(Batch, Vec<i64>)>> {
        let (mut columns, mut offsets) = (self.empty.clone(), Vec::new());
        if self.lines.as_ref().is_none_or(|lines| lines.rest().len() == self.bulk_from.unwrap_or(0)) {
            self.lines = self.reader.next_lines().await?;
            let is_plain = pace == Pace::Bulk && self.has_usual_ends && self.header + self.footer == 0;
            self.bulk_from = self
                .lines
                .as_ref()
                .filter(|lines| is_plain && memchr::memchr(b'\r', lines.rest()).is_none())
                .map(|_| 0);
        }
        let Some(lines) = &mut self.lines else { return Ok(None) };
        if let Some(first_lines) = self.first_lines.take() {
            first_lines.get_or_init(|| some_lines(lines.rest()).to_vec());
        }
        if let Some(from) = &mut self.bulk_from {
            let text = some_lines(&lines.rest()[*from..]);
            *from += text.len();
            let rows = self.deserializer.read_lines(text, &mut columns)?;
            return Ok(Some((Batch::new(columns, rows), offsets)));
        }
        while offsets.len() < BATCH_ROWS
            && let Some((offset, line)) = lines.next_line()
        {
            if self.header > 0 {
                self.header -= 1;
            } else if self.footer == 0 {
                self.deserializer.read(line, &mut columns)?;
                offsets.push(offset as i64);
            } else {
                self.held.push_back((offset, line.to_vec()));
                if let Some((offset, line)) = (self.held.len() > self.footer).then(|| self.held.pop_front()).flatten() {
                    self.deserializer.read(&line, &mut columns)?;
                    offsets.push(offset as i64);
                }
            }
        }
        Ok(Some((Batch::new(columns, offsets.len()), offsets)))
    }
}

struct TextWriter {
    task: TaskContext,
    file: OutputFile,
    serializer: Box<dyn Serializer>,
}

#[async_trait(?Send)]
impl RowWriter for TextWriter {
    async fn write(&mut self, batch: &Batch) -> TaskResult<u64> {
        let (start, mut line) = (self.file.position(), Vec::new());
        for row in 0..batch.rows {
            line.clear();
            self.serializer.write(&batch.columns, row, &mut line)?;
            line.push(b'\n');
            self.file.write(&line);
            if self.task.is_due() {
                self.file.pause().await?;
            }
        }
        Ok(self.file.position() - start - batch.rows as u64)
    }

    async fn close(self: Box<Self>) -> TaskResult {
        self.file.close().await
    }
}
