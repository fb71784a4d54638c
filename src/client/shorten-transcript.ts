import type { ItemInFull } from './item-background.js'
import { largestThat } from './shorten-item.js'

/** Speeches are quoted, so only a turn's own heading can begin a line like this. */
const BEFORE_TURN = /(?<=\n)(?=## )/

/** Longer than any topic, escapes and all. */
const LONGEST_HEADING = 2100

export interface Shares {
  /** For a turn that answers the last few. */
  usual: number
  /** For one who sums up or reads the outcome, and for a last speech that is longer than usual. */
  most: number
}

/** Keeps a relay's newest speeches, each once. `speechIds` are the messages that it then holds. */
export function withNewestSpeeches(
  full: ItemInFull,
  shares: Shares,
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

  const within = (share: number, most: number): number =>
    largestThat((count) => sizeOf(newest(count)) <= share, Math.min(most, turns.length))
  const answersOnly = full.relay?.currentTurn?.closing === false
  const count = answersOnly
    ? within(shares.usual, Infinity) || within(shares.most, 1)
    : within(shares.most, Infinity)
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
