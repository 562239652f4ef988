package org.apache.hadoop.util;

import howdah.*;
import java.io.IOException;
import java.lang.reflect.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.*;

public interface Progressable {
    void progress();
}

public class ReflectionUtils {

    public static <T> T newInstance(Class<T> type, Configuration conf) {
        T made;
        try {
            made = type.plainConstructor().newInstance();
        } catch (Exception e) {
            boolean isInner = type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers());
            if (e instanceof NoSuchMethodException) Advice.give(
                isInner ? "inner-class" : "no-default-constructor",
                Advice.name(type),
                ""
            );
            throw new RuntimeException(e);
        }
        setConf(made, conf);
        return made;
    }

    public static void setConf(Object object, Configuration conf) {
        if (conf == null) return;
        if (object instanceof Configurable) ((Configurable) object).setConf(conf);
        if (object instanceof JobConfigurable && conf instanceof JobConf) ((JobConfigurable) object).configure(
            (JobConf) conf
        );
    }

    public static <T> T copy(Configuration conf, T source, T target) throws IOException {
        WireOutput wire = new WireOutput();
        ((Writable) source).write(wire);
        ((Writable) target).readFields(wire.reader());
        return target;
    }

    public static <T> Class<T> getClass(T object) {
        return (Class<T>) object.getClass();
    }
}
