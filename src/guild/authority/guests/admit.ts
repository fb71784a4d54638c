import type { AnyActorCommand } from '../../kernel/command.js'
import { namedById } from '../../kernel/declared-input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlCallerStep } from '../../kernel/step.js'
import { NAMED_BY, requireNamedInSight } from './references.js'

export function requireOpenToGuests({
  name,
  guests,
}: Pick<AnyActorCommand, 'name' | 'guests'>): void {
  if (guests) return
  const message = `A guest cannot send ${name}. It can write messages, take seats on shared quests and work in its parties.`
  throw new Refusal('FORBIDDEN', message)
}

/** Makes the checks that a guest's command must pass before it looks for its subject. */
export async function admitGuestCommand(
  { tx, hooks, caller }: SqlCallerStep,
  command: AnyActorCommand,
  input: unknown,
  onBehalfOf: string | undefined,
): Promise<void> {
  if (onBehalfOf !== undefined) {
    const message = 'A guest acts for whom its passport names. Leave out onBehalfOf.'
    throw new Refusal('FORBIDDEN', message, 'onBehalfOf')
  }
  // The lock of a quest or a room would find more than a guest may see, so its id is checked first.
  await requireNamedInSight({ sql: tx, hooks }, caller.id, input, {
    ...NAMED_BY,
    id: namedById(command),
  })
}
