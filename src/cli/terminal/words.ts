import type { RewardFields } from '../../client/generated/types.js'

export function at(actor: { handle: string } | null | undefined): string {
  return actor ? `@${actor.handle}` : ''
}

/** Writes IN_PROGRESS as "in progress". Options accept either form. */
export function inWords(constant: string | null | undefined): string {
  return (constant ?? '').toLowerCase().replaceAll('_', ' ')
}

export function constantsInWords(constants: readonly string[]): string {
  return constants.map((each) => each.toLowerCase().replaceAll('_', '-')).join(', ')
}

export function rewardInWords(reward: RewardFields | null | undefined): string {
  return reward ? `${reward.amount} ${reward.currency}` : ''
}

/** Says whose the amount is, where a heading does not. */
export function rewardFor(whom: string, reward: RewardFields | null | undefined): string {
  return reward ? `${rewardInWords(reward)} for ${whom}` : ''
}

/** Writes a time in this machine's time zone, with its offset, in a form that options accept. */
export function timeInWords(time: string | Date | null | undefined): string {
  if (!time) return ''
  // Swedish is the locale that writes dates as ISO 8601 does, though with a true minus sign.
  const written = new Date(time).toLocaleString('sv-SE', {
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'longOffset',
  })
  return written.replace('−', '-').replace(/GMT(?=[+-])/, '')
}

/** A guild's address as people pass it on. */
export function addressOf(endpoint: string): string {
  return endpoint.replace(/\/graphql$/, '')
}
