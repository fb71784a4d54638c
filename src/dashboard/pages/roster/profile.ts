import type { Viewer } from '../../data/session.js'
import type { RosterProfileFragment } from '../../generated/graphql.js'

export type ChatGuestProfile = Extract<RosterProfileFragment, { __typename: 'ChatGuest' }>
/** The profile of a member or an agent. */
export type Profile = Exclude<RosterProfileFragment, ChatGuestProfile>
export type AgentProfile = Extract<Profile, { __typename: 'Agent' }>
export type MemberProfile = Extract<Profile, { __typename: 'Member' }>

export function isWorker(actor: Profile): boolean {
  return actor.__typename === 'Agent' && Boolean(actor.worker)
}

/**
 * Whether it is an agent from a peer. Its delegation is at its home, and it gets tokens only for
 * passports.
 */
export function isGuest(actor: Profile): boolean {
  return actor.__typename === 'Agent' && Boolean(actor.home)
}

/** Whether the viewer is the agent's owner or sponsor. */
export function answersFor(viewer: Viewer | null, actor: Profile): boolean {
  if (!viewer || actor.__typename !== 'Agent') return false
  return (actor.owner ?? actor.sponsor)?.id === viewer.id
}
