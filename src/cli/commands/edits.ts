import { badUsage } from '../failure.js'
import { textOrInput } from '../input/files.js'

// What the `edit` commands share. Each sends only what it is given.

export const NEW_DESCRIPTION = {
  help: 'the whole new text, or - for standard input; needs --revision',
}

export const NEW_DEADLINE = { help: 'when it is due', clears: 'take its deadline away' }

interface Edit {
  id: string
  revision?: number | null
  description?: string | null
}

/** Refuses an edit that changes nothing or that could undo someone else's, and reads its description. */
export async function checkedEdit<Given extends Edit>(
  kind: 'quest' | 'task' | 'party',
  given: Given,
): Promise<Given> {
  const { id: _id, revision, ...changes } = given
  if (Object.values(changes).every((value) => value === undefined)) {
    throw badUsage('Say what to change. --help lists the options.')
  }
  if (typeof given.description !== 'string') return given
  // A description is rewritten from one that was read, so the guild must know which one that was.
  if (revision === undefined) {
    throw badUsage(
      `A new description could undo someone's edit. Give the --revision that \`guild ${kind} view\` shows.`,
    )
  }
  return { ...given, description: await textOrInput(given.description) }
}
