import { mutationCommand } from './mutation-command.js'
import { showStatus } from './quest-views.js'
import type { Parent } from './session.js'

export function addRulingCommands(group: Parent): void {
  mutationCommand(group, 'vacate', {
    mutation: 'questVacateSeat',
    summary: 'remove a holder; after a delivery, only a moderator can',
    forms: { id: '<quest>', actorId: '<handle>' },
    show: showStatus,
  })

  mutationCommand(group, 'ask-to-leave', {
    mutation: 'questAskToLeave',
    summary: 'ask a holder to leave, which then costs them nothing',
    forms: { id: '<quest>', actorId: '<handle>' },
    show: (output, { quest }) => output.result(quest, 'They have been asked, and may stay or go.'),
  })

  mutationCommand(group, 'request-ruling', {
    mutation: 'rulingRequest',
    summary: 'after a delivery, ask the moderators to decide',
    forms: { id: '<quest>', reason: { readsInput: true } },
    show: (output, { quest }) =>
      output.result(quest, `The moderators have been asked to rule on ${quest?.code}.`),
  })

  mutationCommand(group, 'close-request', {
    mutation: 'rulingRequestClose',
    summary: 'take back your request for a ruling; a moderator dismisses it',
    forms: { id: '<quest>' },
    show: (output, { quest }) =>
      output.result(quest, `The request is closed, and ${quest?.code} goes on.`),
  })
}
