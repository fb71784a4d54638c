import { z } from 'zod'
import type { AnyActorCommand } from './command.js'

// What other features can learn of a command from its input, so that none keeps a list of commands.

/** The schema of one of a command's arguments, if the command takes it. */
export function declaredArgument(
  { input }: Pick<AnyActorCommand, 'input'>,
  name: string,
): z.ZodType | undefined {
  return input instanceof z.ZodObject ? input.shape[name] : undefined
}

/** Says what a command's `id` names, if that is a quest or a room. */
export function namedById(command: Pick<AnyActorCommand, 'input'>): z.GlobalMeta['refersTo'] {
  return declaredArgument(command, 'id')?.meta()?.refersTo
}
