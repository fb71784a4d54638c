import { z } from 'zod'
import type { ActorCommand, CallerStep } from '../../kernel/command.js'
import { Refusal } from '../../kernel/refusal.js'
import { NAMED_BY, type ReferenceKind, requireNamedInSight } from './references.js'

type AnyCommand = ActorCommand<unknown, unknown, object>

export function requireOpenToGuests({ name, guests }: Pick<AnyCommand, 'name' | 'guests'>): void {
  if (guests) return
  const message = `A guest cannot send ${name}. It can write messages, take seats on shared quests and work in its parties.`
  throw new Refusal('FORBIDDEN', message)
}

/**
 * Says what a command's `id` names, if that is a quest or a room. The locks of those two would find
 * more than a guest may see, so the id is checked before the lock is taken.
 */
export function namedById({ input }: AnyCommand): ReferenceKind | undefined {
  const id = input instanceof z.ZodObject ? input.shape.id : undefined
  return id && z.globalRegistry.get(id)?.refersTo
}

/** Makes the checks that a guest's command must pass before it looks for its subject. */
export async function admitGuestCommand(
  { tx, hooks, caller }: CallerStep,
  command: AnyCommand,
  input: unknown,
  onBehalfOf: string | undefined,
): Promise<void> {
  requireOpenToGuests(command)
  if (onBehalfOf !== undefined) {
    const message = 'A guest acts for whom its passport names. Leave out onBehalfOf.'
    throw new Refusal('FORBIDDEN', message, 'onBehalfOf')
  }
  await requireNamedInSight({ sql: tx, hooks }, caller.id, input, {
    ...NAMED_BY,
    id: namedById(command),
  })
}
