import { Refusal } from '../../kernel/refusal.js'

type Subject = 'quest' | 'room' | undefined

/**
 * All that a guest may send. Each still takes the right to its subject, and its scope in the passport.
 * The value says what the command's `id` names, where its own lock would find more than a guest sees.
 */
export const GUEST_COMMANDS: ReadonlyMap<string, Subject> = new Map<string, Subject>([
  ...naming('quest', [
    'questAccept',
    'questApply',
    'questLeave',
    'questDeliver',
    'offerMake',
    'rulingRequest',
    'rulingRequestClose',
  ]),
  ...naming('room', ['roomMarkRead']),
  ...naming(undefined, [
    'messageSend',
    'messageRedact',
    'textRedact',
    'inboxAcknowledge',
    'applicationWithdraw',
    'invitationAccept',
    'invitationDecline',
    'offerAccept',
    'offerCounter',
    'offerDecline',
    'offerWithdraw',
    'taskAccept',
    'taskApprove',
    'taskAssign',
    'taskBlock',
    'taskCancel',
    'taskClose',
    'taskComplete',
    'taskCreate',
    'taskNext',
    'taskOpen',
    'taskRelease',
    'taskReopen',
    'taskReportProgress',
    'taskSendBack',
    'taskStart',
    'taskUpdate',
    'planApprove',
    'planSendBack',
    'planSubmit',
    'helpAnswer',
    'helpRequest',
  ]),
])

function naming(what: Subject, names: string[]): [string, Subject][] {
  return names.map((name) => [name, what])
}

export function requireOpenToGuests(name: string): void {
  if (GUEST_COMMANDS.has(name)) return
  const message = `A guest cannot send ${name}. It can write messages, take seats on shared quests and work in its parties.`
  throw new Refusal('FORBIDDEN', message)
}
