import { z } from 'zod'
import type { Command } from './command.js'

// What other features can learn of a command from its input, so that none keeps a list of commands.

/** The schema of one of a command's arguments, if the command takes it. */
export function declaredArgument({ input }: Command, name: string): z.ZodType | undefined {
  return input instanceof z.ZodObject ? input.shape[name] : undefined
}

/** Says what a command's `id` names, if that is a quest or a room. */
export function namedById(command: Command): z.GlobalMeta['refersTo'] {
  return declaredArgument(command, 'id')?.meta()?.refersTo
}
