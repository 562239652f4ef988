import java.util.Random;

public class MathPrescribed {
    static double[] results(double x, double y) {
        return new double[] {
            StrictMath.log(x), StrictMath.log10(x), Math.cosh(x), Math.cosh(y), Math.tanh(x), Math.tanh(y), Math.cbrt(x * y), Math.hypot(x, y), Math.hypot(y, y + 1e-9)
        };
    }

    public static void main(String[] args) {
        for (double x : new double[] { 0, -0.0, 1, -1, 2, 14, 27, 1000, 1e-300, 1e300, 4.9e-324, 1 + 1e-7, 1 - 1e-7, 1 / 0.0, -1 / 0.0, 0 / 0.0 }) {
            System.out.println(java.util.Arrays.toString(results(x, -x)));
        }
        Random random = new Random(3);
        long[] digests = new long[10];
        for (int n = 1; n <= 3000; n++) {
            double x = n % 3 == 0 ? n : random.nextDouble() * (n % 3 == 1 ? 25 : (1L << random.nextInt(60)) / 1e12);
            double[] results = results(x, random.nextDouble() * 6 - 3);
            for (int at = 0; at < 10; at++) {
                digests[at] = digests[at] * 31 + Double.doubleToLongBits(at < 9 ? results[at] : random.nextGaussian());
            }
        }
        System.out.println(java.util.Arrays.toString(digests));
    }
}
