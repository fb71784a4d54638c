import type { InboxEntry } from '../../client/inbox.js'
import { type RunOutcome, stopReason } from '../../client/run-outcome.js'
import { inWords, timeInWords } from '../terminal/words.js'

export function itemsInWords(entries: readonly InboxEntry[]): string {
  const names = entries.map(({ item, peer }) => {
    const task = item.task ? ` (${item.task.code})` : ''
    return `${inWords(item.kind)} ${item.id}${task}${peer ? ` at ${peer.host}` : ''}`
  })
  return names.join(', ') || 'its items'
}

function sentence(text: string): string {
  return /[.!?。]$/.test(text) ? text : `${text}.`
}

function whatFollows({ id, recorded }: RunOutcome): string {
  if (recorded?.isParked) return `It is parked until someone runs: guild run retry ${id}`
  if (!recorded?.retryAt) return ''
  const time = timeInWords(recorded.retryAt)
  if (recorded.cause === 'QUOTA') return `No run starts before ${time}.`
  const seconds = Math.ceil((Date.parse(recorded.retryAt) - Date.now()) / 1000)
  return seconds > 0 && seconds < 120
    ? `It comes again in ${seconds} s.`
    : `It comes again at ${time}.`
}

function whatHappened({ entries, failure, recorded }: RunOutcome): string {
  const items = itemsInWords(entries)
  const { status, cause } = recorded ?? {}
  if (failure) {
    const reason = sentence(failure.reason)
    if (!recorded) return `Did not finish ${items}. ${reason}`
    if (status === 'FAILED') return `Failed at ${items}. ${reason}`
    // The work may have failed on its ended token before the listener heard of the stop.
    return `Stopped work on ${items}. ${cause === 'INTERRUPTED' ? reason : stopReason(cause)}`
  }
  if (entries.length === 0) return 'A run had nothing to do, since its items were withdrawn.'
  if (!recorded) return `Finished ${items}, but the guild could not be told, so it may come again.`
  if (status === 'SUCCEEDED') return `Handled ${items}.`
  if (cause === 'UNTOUCHED') return `Failed at ${items}. The run left its task untouched.`
  return `Finished ${items} after its run had ended. ${stopReason(cause)}`
}

/** Says how a run went, as the guild has recorded it. */
export function outcomeInWords(outcome: RunOutcome): string {
  return `${whatHappened(outcome)} ${whatFollows(outcome)}`.trim()
}

export function obstacleInWords(obstacle: string | undefined): string {
  return obstacle ? `Waiting. ${obstacle}` : 'The wait is over.'
}
