package java.lang;

import java.io.InputStream;
import java.io.Serializable;
import java.lang.reflect.*;
import java.net.URL;
import java.util.*;
import java.util.function.Function;

public final class Class<T> extends Annotated implements Type, Serializable {

    private int id;
    private T[] constants;
    private Constructor<T> plainConstructor;

    private Class() {}

    public static Class<?> forName(String name) throws ClassNotFoundException {
        return forName(name, true, null);
    }

    public static Class<?> forName(String name, boolean initialises, ClassLoader loader) throws ClassNotFoundException {
        Class<?> type = named(name);
        if (type == null) throw new ClassNotFoundException(name);
        if (initialises) VM.initialise(type);
        return type;
    }

    public native String getName();

    public native String getSimpleName();

    public native int getModifiers();

    public native Class<? super T> getSuperclass();

    public native Class<?>[] getInterfaces();

    public native Class<?>[] getDeclaredClasses();

    public native Class<?> getComponentType();

    public native Class<?> getEnclosingClass();

    public native boolean isAssignableFrom(Class<?> other);

    public native boolean isPrimitive();

    public native boolean isMemberClass();

    public String getCanonicalName() {
        return isArray()
            ? getComponentType().getCanonicalName() + "[]"
            : getEnclosingClass() == null
              ? getName()
              : isMemberClass()
                ? getEnclosingClass().getCanonicalName() + "." + getSimpleName()
                : null;
    }

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public Package getPackage() {
        return getName().contains(".") ? new Package(getName().substring(0, getName().lastIndexOf('.'))) : null;
    }

    public Class<?> getDeclaringClass() {
        return isMemberClass() ? getEnclosingClass() : null;
    }

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isInterface() {
        return Modifier.isInterface(getModifiers());
    }

    public boolean isEnum() {
        return (Object) getSuperclass() == Enum.class;
    }

    public boolean isAnonymousClass() {
        return getSimpleName().isEmpty();
    }

    public boolean isInstance(Object value) {
        return value != null && isAssignableFrom(value.getClass());
    }

    public T cast(Object value) {
        if (value != null && !isInstance(value)) throw new ClassCastException(
            "Cannot cast " + value.getClass().getName() + " to " + getName()
        );
        return (T) value;
    }

    public <U> Class<? extends U> asSubclass(Class<U> above) {
        if (!above.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class<? extends U>) this;
    }

    public T[] getEnumConstants() {
        return isEnum() ? constants().clone() : null;
    }

    public T newInstance() throws InstantiationException, IllegalAccessException {
        try {
            return getDeclaredConstructor().newInstance();
        } catch (NoSuchMethodException missing) {
            throw (InstantiationException) new InstantiationException(getName()).initCause(missing);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    public native Field[] getDeclaredFields();

    public native Method[] getDeclaredMethods();

    public native Constructor<?>[] getDeclaredConstructors();

    public Field[] getFields() {
        return publicMembers(Class::getDeclaredFields).toArray(new Field[0]);
    }

    public Method[] getMethods() {
        return publicMembers(Class::getDeclaredMethods).toArray(new Method[0]);
    }

    public Constructor<?>[] getConstructors() {
        return publicMembers(type -> type == this ? getDeclaredConstructors() : new Member[0]).toArray(
            new Constructor<?>[0]
        );
    }

    public Field getDeclaredField(String name) throws NoSuchFieldException {
        return (Field) pick(getDeclaredFields(), name, null);
    }

    public Field getField(String name) throws NoSuchFieldException {
        return (Field) pick(getFields(), name, null);
    }

    public Method getDeclaredMethod(String name, Class<?>... types) throws NoSuchMethodException {
        return (Method) pick(getDeclaredMethods(), name, types);
    }

    public Method getMethod(String name, Class<?>... types) throws NoSuchMethodException {
        return (Method) pick(getMethods(), name, types);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... types) throws NoSuchMethodException {
        return (Constructor<T>) pick(getDeclaredConstructors(), "<init>", types);
    }

    public Constructor<T> getConstructor(Class<?>... types) throws NoSuchMethodException {
        return (Constructor<T>) pick(getConstructors(), "<init>", types);
    }

    public ClassLoader getClassLoader() {
        return ClassLoader.getSystemClassLoader();
    }

    public URL getResource(String name) {
        return getClassLoader().getResource(resourcePath(name));
    }

    public InputStream getResourceAsStream(String name) {
        return getClassLoader().getResourceAsStream(resourcePath(name));
    }

    public String toString() {
        return (isPrimitive() ? "" : isInterface() ? "interface " : "class ") + getName();
    }

    static native Class<?> named(String name);

    T[] constants() {
        if (constants == null) {
            VM.initialise(this);
            constants = callValues();
        }
        return constants;
    }

    /** The one without parameters, whatever its access. It is kept, since frameworks ask for it for every record. */
    Constructor<T> plainConstructor() throws NoSuchMethodException {
        if (plainConstructor == null) (plainConstructor = getDeclaredConstructor()).setAccessible(true);
        return plainConstructor;
    }

    private native T[] callValues();

    private String resourcePath(String name) {
        return name.startsWith("/")
            ? name.substring(1)
            : getPackage() == null
              ? name
              : getPackage().getName().replace('.', '/') + "/" + name;
    }

    private List<Member> publicMembers(Function<Class<?>, Member[]> declared) {
        Map<String, Member> found = new LinkedHashMap<>();
        for (Deque<Class<?>> types = new LinkedList<>(Collections.<Class<?>>singleton(this)); !types.isEmpty(); ) {
            Class<?> type = types.poll();
            for (Member member : declared.apply(type))
                if (Modifier.isPublic(member.getModifiers())) found.putIfAbsent(
                    member.name + Arrays.toString(member.parameters),
                    member
                );
            if (type.getSuperclass() != null) types.push(type.getSuperclass());
            types.addAll(Arrays.asList(type.getInterfaces()));
        }
        return new ArrayList<>(found.values());
    }

    private Member pick(Member[] members, String name, Class<?>[] types) {
        if (types == null) types = new Class<?>[0];
        for (Member member : members)
            if (member.name.equals(name) && Arrays.equals(member.parameters, types)) return member;
        if (members instanceof Field[]) throw new NoSuchFieldException(name);
        StringJoiner text = new StringJoiner(", ", getName() + "." + name + "(", ")");
        for (Class<?> type : types) text.add(type.getName());
        throw new NoSuchMethodException(text.toString());
    }
}
