import { mutations } from '../../client/generated/operations.js'
import { STANDARD_INPUT, textOrInput } from '../input/files.js'
import { note } from '../terminal/output.js'
import { actCommand, type Parent, signedIn } from './session.js'

export function addRedactCommands(program: Parent): void {
  const group = program.command('redact').description('erase what should not have been written')

  actCommand(group, 'message', 'erase a message, and the notes that it left on the board')
    .argument('<id>', "the message's id")
    .action(
      signedIn(async ({ act, output }, id) => {
        const { message } = await act(mutations.messageRedact, { id })
        output.result({ message }, 'Erased.')
      }),
    )

  actCommand(group, 'text', 'erase a passage from all that your side wrote in one place')
    .argument(
      '<place>',
      "a quest's or task's code, a party's name or id, or an @handle for its profile",
    )
    .argument(
      '[text]',
      "the passage; - reads it, and keeps it out of the shell's history",
      STANDARD_INPUT,
    )
    .action(
      signedIn(async ({ act, output }, id, text) => {
        const erasing = act(mutations.textRedact, { id, text: await textOrInput(text) })
        const { count, remaining } = await erasing
        output.result({ count, remaining }, `Erased. Texts and log entries changed: ${count}.`)
        if (remaining) {
          note(`Texts of others that still hold it: ${remaining}. Ask them, or a moderator.`)
        }
      }),
    )
}
