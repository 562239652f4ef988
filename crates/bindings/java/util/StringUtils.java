package org.apache.hadoop.util;

import java.io.*;
import java.net.URI;
import java.util.*;
import org.apache.hadoop.fs.Path;

public class StringUtils {

    public static final char COMMA = ',',
        ESCAPE_CHAR = '\\';
    public static final String COMMA_STR = ",";

    public static URI[] stringToURI(String[] names) {
        return names == null
            ? null
            : Arrays.stream(names)
                  .map(URI::create)
                  .toArray(URI[]::new);
    }

    public static Path[] stringToPath(String[] names) {
        return names == null
            ? null
            : Arrays.stream(names)
                  .map(Path::new)
                  .toArray(Path[]::new);
    }

    public static String toLowerCase(String text) {
        return text.toLowerCase();
    }

    public static String toUpperCase(String text) {
        return text.toUpperCase();
    }

    public static boolean equalsIgnoreCase(String a, String b) {
        return a.equalsIgnoreCase(b);
    }

    public static String format(String format, Object... values) {
        return String.format(format, values);
    }

    public static String formatPercent(double fraction, int decimals) {
        return format("%." + decimals + "f%%", fraction * 100);
    }

    public static String arrayToString(String[] texts) {
        return join(",", texts);
    }

    public static String join(char separator, String[] texts) {
        return join("" + separator, texts);
    }

    public static String join(char separator, Iterable<?> items) {
        return join("" + separator, items);
    }

    public static String join(CharSequence separator, String[] texts) {
        return join(separator, Arrays.asList(texts));
    }

    public static String join(CharSequence separator, Iterable<?> items) {
        StringJoiner joined = new StringJoiner(separator);
        for (Object item : items) joined.add(String.valueOf(item));
        return joined.toString();
    }

    public static String[] getStrings(String text) {
        Collection<String> parts = getStringCollection(text);
        return parts.isEmpty() ? null : parts.toArray(new String[0]);
    }

    public static Collection<String> getStringCollection(String text) {
        return getStringCollection(text, ",");
    }

    public static Collection<String> getStringCollection(String text, String delimiters) {
        ArrayList<String> parts = new ArrayList<>();
        for (
            StringTokenizer tokens = new StringTokenizer(text == null ? "" : text, delimiters);
            tokens.hasMoreTokens();

        ) parts.add(tokens.nextToken());
        return parts;
    }

    public static String[] getTrimmedStrings(String text) {
        return text == null || text.trim().isEmpty() ? new String[0] : text.trim().split("\\s*[,\n]\\s*");
    }

    public static String[] split(String text) {
        return split(text, ESCAPE_CHAR, COMMA);
    }

    public static String[] split(String text, char separator) {
        return text.isEmpty() ? new String[] { "" } : cut(text, -1, separator);
    }

    public static String[] split(String text, char escape, char separator) {
        return text == null ? null : cut(text, escape, separator);
    }

    private static String[] cut(String text, int escape, char separator) {
        ArrayList<String> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) == escape) at++;
            else if (text.charAt(at) == separator) {
                parts.add(text.substring(start, at));
                start = at + 1;
            }
        }
        parts.add(text.substring(start));
        while (!parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
        return parts.toArray(new String[0]);
    }

    public static String escapeString(String text) {
        return text == null ? null : text.replace("\\", "\\\\").replace(",", "\\,");
    }

    public static String unEscapeString(String text) {
        return text == null || text.indexOf('\\') < 0 ? text : text.replaceAll("\\\\(.)", "$1");
    }

    public static String byteToHexString(byte b) {
        return byteToHexString(new byte[] { b });
    }

    public static String byteToHexString(byte[] bytes) {
        return byteToHexString(bytes, 0, bytes.length);
    }

    public static String byteToHexString(byte[] bytes, int start, int end) {
        return hex(bytes, start, end, false);
    }

    static String hex(byte[] bytes, int start, int end, boolean isSpaced) {
        if (end <= start) return "";
        byte[] digits = "0123456789abcdef".getBytes(),
            text = new byte[isSpaced ? 3 * (end - start) - 1 : 2 * (end - start)];
        for (int from = start, to = 0; from < end; from++) {
            if (isSpaced && from > start) text[to++] = ' ';
            text[to++] = digits[(bytes[from] >> 4) & 15];
            text[to++] = digits[bytes[from] & 15];
        }
        return new String(text);
    }

    public static byte[] hexStringToByte(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int at = 0; at < bytes.length; at++) bytes[at] = (byte) Integer.parseInt(
            hex.substring(2 * at, 2 * at + 2),
            16
        );
        return bytes;
    }

    public static String stringifyException(Throwable problem) {
        StringWriter text = new StringWriter();
        problem.printStackTrace(new PrintWriter(text, true));
        return text.toString();
    }

    public static String byteDesc(long bytes) {
        return TraditionalBinaryPrefix.long2String(bytes, "B", 2);
    }

    public static String humanReadableInt(long number) {
        return TraditionalBinaryPrefix.long2String(number, "", 1);
    }

    public static final class TraditionalBinaryPrefix {

        public static native long string2long(String text);

        public static native String long2String(long number, String unit, int decimals);
    }
}
