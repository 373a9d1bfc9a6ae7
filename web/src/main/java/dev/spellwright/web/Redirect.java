package dev.spellwright.web;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Sends the calls that some classes make to static stand-ins. Each stand-in takes the place of the method of the same name
 * on its first parameter's class.
 */
final class Redirect implements ClassHolderTransformer {
    private final String callers;
    private final Map<MethodReference, MethodReference> targets = new HashMap<>();

    /** For the classes whose names start with {@code callers}. */
    Redirect(String callers, Class<?> standIns) {
        this.callers = callers;
        for (Method standIn : standIns.getDeclaredMethods()) {
            Class<?>[] types = Stream.concat(Stream.of(standIn.getParameterTypes()), Stream.of(standIn.getReturnType()))
                    .toArray(Class<?>[]::new);
            targets.put(
                    new MethodReference(types[0], standIn.getName(), Arrays.copyOfRange(types, 1, types.length)),
                    new MethodReference(standIns, standIn.getName(), types));
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (type.getName().startsWith(callers) && method.hasProgram()) {
                method.getProgram().getBasicBlocks().forEach(this::redirect);
            }
        }
    }

    private void redirect(BasicBlock block) {
        for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction call && targets.containsKey(call.getMethod())) {
                List<Variable> arguments = new ArrayList<>(call.getArguments());
                arguments.add(0, call.getInstance());
                call.setInstance(null);
                call.setArguments(arguments.toArray(Variable[]::new));
                call.setType(InvocationType.SPECIAL);
                call.setMethod(targets.get(call.getMethod()));
            }
        }
    }
}
