import static java.lang.System.out;

import java.util.*;

public class ListSearch {
    static class Anything {
        public boolean equals(Object other) {
            out.print("asked ");
            return true;
        }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            out.println(e.getClass().getSimpleName());
        }
    }

    public static void main(String[] args) {
        Object[] all = {new Anything(), null, 1000, 1000L, 'a', 97, -0.0, 0.0, Double.NaN, "词", "a", String.class, 1.5f};
        Object[] wanted = {
            null, 1000, 1000L, 97, 'a', 0.0, -0.0, 0.0 / 0, "词a".substring(0, 1), "词a".substring(1), "b",
            String.class, Object.class, 1.5f, (short) 97, new Anything()
        };
        List<Object> shrunk = new ArrayList<>(Arrays.asList(all));
        shrunk.subList(9, 13).clear();
        for (List<Object> list : Arrays.asList(Arrays.asList(all), new Vector<>(Arrays.asList(all)), shrunk, new ArrayList<>())) {
            for (Object each : wanted) out.print(list.indexOf(each) + (list.contains(each) ? "+ " : "- "));
            out.println();
        }

        Iterator<String> fixed = Arrays.asList("x").iterator();
        attempt(fixed::remove);
        out.println(fixed.hasNext() + fixed.next() + fixed.hasNext());
        attempt(fixed::remove);
        attempt(fixed::next);

        Map<Integer, String> map = new HashMap<>();
        for (int key : new int[] {33, 1, 17, 15, 4}) map.put(key, "v");
        Iterator<Integer> keys = map.keySet().iterator();
        while (keys.hasNext()) if (keys.next() % 16 == 1) keys.remove();
        attempt(keys::next);
        attempt(() -> {
            for (int key : map.keySet()) map.put(key + 1, "w");
        });
        out.println(map);
    }
}
