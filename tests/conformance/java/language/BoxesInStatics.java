import static java.lang.System.out;

public class BoxesInStatics {
    static Object flag = true, tiny = (byte) 1, small = (short) 300, letter = 'x';
    static Object number = 4000, large = 5L << 40, ratio = 0.5f, mean = 1.5;

    public static void main(String[] args) {
        byte[] garbage = null;
        for (int i = 0; i < 400; i++) garbage = new byte[4000];
        for (Object box : new Object[] {flag, tiny, small, letter, number, large, ratio, mean}) out.println(box);
    }
}
