import type { ItemInFull } from './item-background.js'
import { largestThat } from './shorten-item.js'

/** Speeches are quoted, so only a turn's own heading can begin a line like this. */
const BEFORE_TURN = /(?<=\n)(?=## )/

/** This is longer than any topic can be, even with its escapes. */
const LONGEST_HEADING = 2100

export interface TranscriptBudgets {
  /** The budget for an ordinary turn, which answers only the last few speeches. */
  usual: number
  /**
   * The budget for summing up or reading the outcome, and for a last speech that is unusually long.
   */
  most: number
}

/**
 * Shortens a relay's transcript to its newest speeches, and keeps the item's message from repeating
 * one. `speechIds` are the messages that the transcript still holds.
 */
export function withNewestSpeeches(
  full: ItemInFull,
  budgets: TranscriptBudgets,
  sizeOf: (transcript: string) => number,
): ItemInFull & { speechIds: string[] } {
  const { relay, message } = full.item
  if (!relay?.transcript) return { ...full, speechIds: [] }
  const [topic = '', ...turns] = relay.transcript.split(BEFORE_TURN)
  const heading = topic.slice(0, LONGEST_HEADING).toWellFormed()

  function newest(count: number): string {
    const earlier = turns.length - count
    const remark = earlier > 0 ? `*Earlier turns left out: ${earlier}.*\n\n` : ''
    return [heading, remark, ...turns.slice(earlier)].join('')
  }

  const within = (budget: number, most: number): number =>
    largestThat((count) => sizeOf(newest(count)) <= budget, Math.min(most, turns.length))
  const answersOnly = full.relay?.currentTurn?.closing === false
  const count = answersOnly
    ? within(budgets.usual, Infinity) || within(budgets.most, 1)
    : within(budgets.most, Infinity)
  const earlier = turns.length - count

  const over = full.relay?.turns.filter(({ status }) => ['SPOKEN', 'SKIPPED'].includes(status))
  const speechIds = (over ?? [])
    .slice(earlier, turns.length)
    .flatMap((turn) => turn.message?.id ?? [])
  const isSpeech = message && speechIds.includes(message.id)
  const rest = { what: `earlier turns: ${earlier}`, query: 'relay', id: relay.id } as const
  return {
    ...full,
    item: {
      ...full.item,
      relay: { ...relay, transcript: newest(count) },
      message: isSpeech ? { ...message, text: '[in the transcript]' } : message,
    },
    leftOut: earlier > 0 ? [...full.leftOut, rest] : full.leftOut,
    speechIds,
  }
}
