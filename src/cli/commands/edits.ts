import { Option } from '@commander-js/extra-typings'
import { badUsage } from '../failure.js'
import { textOrInput } from '../input/files.js'
import { parsed } from '../input/options.js'
import { time } from '../input/values.js'

// What the `edit` commands share. Each sends only what it is given.

export const newDescriptionOption = new Option(
  '--description <text>',
  'the whole new text, or - for standard input; needs --revision',
)

export const newDeadlineOption = new Option(
  '--deadline <time>',
  'such as "2030-12-31 18:00"',
).argParser(parsed(time))

/** A description is rewritten from one that was read, so without a revision it could undo another's edit. */
export async function newDescription(
  { description, revision }: { description?: string; revision?: number },
  kind: 'quest' | 'task' | 'party',
): Promise<string | undefined> {
  if (description === undefined) return undefined
  if (revision !== undefined) return textOrInput(description)
  throw badUsage(
    `A new description could undo someone's edit. Give the --revision that \`guild ${kind} view\` shows.`,
  )
}

/** Commander gives false for --no-deadline, and the guild takes null for "none". */
export function orNone<Value>(value: Value | false): Value | null {
  return value === false ? null : value
}

export function someChange<Input extends object>(input: Input): Input {
  if (Object.values(input).some((value) => value !== undefined)) return input
  throw badUsage('Say what to change. --help lists the options.')
}
