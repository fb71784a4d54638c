// This file tells people of the failures that no further try will mend.

import type { InboxItem, Run } from '../../platform/database/models.js'
import { quoted, shorten } from '../../platform/text.js'
import { actorById, actorsById } from '../authority/identity/actor-store.js'
import { at } from '../authority/identity/actors.js'
import { storeItems } from '../inbox/items.js'
import type { Step } from '../kernel/step.js'
import { peopleOf } from './access.js'
import { RUN_END_CAUSES } from './causes.js'

const LONGEST_QUOTE = 300

export function whatWentWrong({ cause, reason }: Run): string {
  const said = reason ? ` It said ${quoted(shorten(reason, LONGEST_QUOTE))}.` : ''
  return `${cause ? RUN_END_CAUSES[cause] : ''}${said}`
}

/** Two broken agents would keep telling each other, if a notice of failure counted as sent by one. */
function sendersOf(step: Step, run: Run, items: InboxItem[]): string[] {
  const ids = items.flatMap(({ kind, senderId }) =>
    senderId && senderId !== run.agentId && kind !== 'RUN_PARKED' ? senderId : [],
  )
  // A chat guest has no inbox.
  return actorsById(step, ids).flatMap(({ id, kind }) => (kind === 'CHAT_GUEST' ? [] : id))
}

/** Tells the run's people, and the senders of these items, what has happened and how to retry. */
function tellPeopleAndSenders(step: Step, run: Run, items: InboxItem[], happened: string): void {
  const agent = actorById(step, run.agentId)
  const toldIds = [...new Set([...peopleOf(run, agent), ...sendersOf(step, run, items)])]
  step.copy.update('Run', run, { toldIds })
  const notice = {
    kind: 'RUN_PARKED',
    cause: `${step.commandLog.id} run ${run.id}`,
    subjectId: run.id,
    summary: `${at(agent)} ${happened} To try again, send runRetry(id: "${run.id}").`,
  } as const
  storeItems(
    step,
    toldIds.map((recipientId) => ({ ...notice, recipientId, onBehalfOfId: null, holds: [] })),
  )
}

export function tellOfGivingUp(step: Step, run: Run, parked: InboxItem[]): void {
  const tries = run.attempt > 1 ? ` after ${run.attempt} tries` : ''
  const happened = `has given up on what it was woken for${tries}. ${whatWentWrong(run)}`
  tellPeopleAndSenders(step, run, parked, happened)
}

/** An order that was acknowledged does not come again, so people are told at once. */
export function tellOfDroppedOrders(step: Step, run: Run, dropped: InboxItem[]): void {
  const happened = 'was woken for its task, and went on without touching it.'
  tellPeopleAndSenders(step, run, dropped, happened)
}
