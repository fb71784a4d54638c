import type { ActorRow } from '../identity/actors.js'

/** Whether this is an agent from a peer. */
export function isGuest(actor: Pick<ActorRow, 'agent'> | null | undefined): boolean {
  return Boolean(actor?.agent?.peerId)
}
