import type { CallerStep } from '../../kernel/command.js'
import { Refusal } from '../../kernel/refusal.js'
import { GUEST_COMMANDS, requireOpenToGuests } from './commands.js'
import { NAMED_BY, requireNamedInSight } from './references.js'

/** What a guest's command must pass before it looks for its subject. */
export async function admitGuestCommand(
  { tx, hooks, caller }: CallerStep,
  name: string,
  input: unknown,
  onBehalfOf: string | undefined,
): Promise<void> {
  requireOpenToGuests(name)
  if (onBehalfOf !== undefined) {
    const message = 'A guest acts for whom its passport names. Leave out onBehalfOf.'
    throw new Refusal('FORBIDDEN', message, 'onBehalfOf')
  }
  await requireNamedInSight({ sql: tx, hooks }, caller.id, input, {
    ...NAMED_BY,
    id: GUEST_COMMANDS.get(name),
  })
}
