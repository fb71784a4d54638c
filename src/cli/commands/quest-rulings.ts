import { mutations } from '../../client/generated/operations.js'
import { textOrInput } from '../input/files.js'
import { showStatus } from './quest-views.js'
import { actCommand, type Parent, signedIn } from './session.js'

const CODE = "the quest's code"

export function addRulingCommands(group: Parent): void {
  actCommand(group, 'vacate', 'remove a holder; after a delivery, only a moderator can')
    .argument('<quest>', CODE)
    .argument('<handle>', 'their @handle')
    .option('--reason <text>', "for a moderator's ruling")
    .action(
      signedIn(async ({ act, output }, id, actorId, { reason }) => {
        showStatus(output, await act(mutations.questVacateSeat, { id, actorId, reason }))
      }),
    )

  actCommand(group, 'ask-to-leave', 'ask a holder to leave, which then costs them nothing')
    .argument('<quest>', CODE)
    .argument('<handle>', 'their @handle')
    .action(
      signedIn(async ({ act, output }, id, actorId) => {
        const { quest } = await act(mutations.questAskToLeave, { id, actorId })
        output.result(quest, 'They have been asked, and may stay or go.')
      }),
    )

  actCommand(group, 'request-ruling', 'after a delivery, ask the moderators to decide')
    .argument('<quest>', CODE)
    .requiredOption('--reason <text>', 'what went wrong, or - for standard input')
    .action(
      signedIn(async ({ act, output }, id, options) => {
        const reason = await textOrInput(options.reason)
        const { quest } = await act(mutations.rulingRequest, { id, reason })
        output.result(quest, `The moderators have been asked to rule on ${quest?.code}.`)
      }),
    )

  actCommand(
    group,
    'close-request',
    'take back your request for a ruling; a moderator dismisses it',
  )
    .argument('<quest>', CODE)
    .option('--reason <text>', "for a moderator's ruling")
    .action(
      signedIn(async ({ act, output }, id, { reason }) => {
        const { quest } = await act(mutations.rulingRequestClose, { id, reason })
        output.result(quest, `The request is closed, and ${quest?.code} goes on.`)
      }),
    )
}
