// Reads the stack that Go prints with a panic.

/** A stack frame in an ACK controller or in ACK's runtime. */
export interface StackFrame {
  /** Such as `eks-controller` or `runtime`. */
  repository: string;
  /** Such as `pkg/resource/access_entry`. */
  folder: string;
  function: string;
  /** Such as `hooks.go:230`. */
  at?: string;
}

export const PANIC = /(?:^|\s)panic: |Observed a panic/;

/** A line of a stack, perhaps after kubectl's prefix and timestamp. */
export const STACK_LINE =
  /^(?:\[[^\]]{1,200}\] )?(?:\S{20,35}Z )?(?:\s|goroutine \d|\[signal |created by |panic[(:]|[\w./@-]{1,200}\.[\w.()*[\]]{1,200}\()/;

const FRAME = /aws-controllers-k8s\/([\w-]{1,80})\/([\w/]{1,200})\.(?:\(\*?\w{1,80}\)\.)?(\w{1,120})/;
const MAX_FRAMES = 20;

/** ACK's own frames, innermost first. */
export function parseStackFrames(stack: string): StackFrame[] {
  const lines = stack.split('\n');
  return lines
    .flatMap((line, index) => {
      const [, repository, folder, name] = FRAME.exec(line) ?? [];
      const at = /(\w{1,80}\.go:\d+)/.exec(lines[index + 1] ?? '')?.[1];
      return repository && folder && name && !line.includes('.go:') ? { repository, folder, function: name, at } : [];
    })
    .slice(0, MAX_FRAMES);
}

/** Whether the frame is in the package that is generated for this kind. */
export function isInKindPackage(kind: string, { folder }: StackFrame): boolean {
  return folder.replaceAll('_', '').endsWith(`/resource/${kind.toLowerCase()}`);
}
