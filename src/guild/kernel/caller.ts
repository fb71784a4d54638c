import type {
  Actor,
  Agent,
  Credential,
  Delegation,
  Member,
  Worker,
} from '../../platform/database/models.js'

export type ActorRow = Actor & { member: Member | null; agent: Agent | null; worker: Worker | null }
export type MemberRow = ActorRow & { member: Member }
export type AgentRow = ActorRow & { agent: Agent }

/** What a verified token says. It holds no rights: those are read each time they are used. */
export interface Session {
  actorId: string
  rootId: string
  credentialId: string
  keyId: string
  secretHash: string | null
  /** Whether the token belongs to a guest from a peer. */
  isGuest?: boolean
  /** The run with which the token ends. */
  runId?: string
  /** No token holds this. An integration that passes on a message from outside sets its id here. */
  externalMessageId?: string
}

/** An actor, with its authority as it stood when it was read. */
export interface Caller extends ActorRow {
  isModerator: boolean
  /** The actor whose quests, seats and tasks it works on: itself, or a worker's root agent. */
  rootId: string
  /**
   * The delegations that it holds and that are not marked as ended. Some may be paused or have just
   * expired.
   */
  delegations: Delegation[]
  /** The members whom it may act for now. */
  actsFor: string[]
  /** Its delegations, ended ones included, that this token does not carry. Oldest first. */
  withheld: Pick<Delegation, 'id' | 'memberId'>[]
  /** The parties and rooms that a moderator has opened for inspection. */
  inspecting: string[]
  /** Whether it is a chat guest that is a bot in its chat. */
  isChatBot?: boolean
  /** The run under whose token it acts. */
  run?: { id: string; drivesModel: boolean }
  /** For a guest from a peer, what the passport behind its token carried. */
  passportScopes?: Credential['passportScopes']
}

/** Whether the caller is a member, or a chat guest who is no bot. */
export function isPerson(caller: Caller): boolean {
  return !caller.agent && !caller.isChatBot
}

export interface Viewer {
  credential: Credential
  suspended: boolean
  /** This is null for an observer's token, which reads as nobody. */
  actor: Caller | null
  /** The first instant at which its token, its worker or one of its delegations expires. */
  firstExpiry: Date
}

/** Whether this is an agent from a peer. */
export function isGuest(actor: Pick<ActorRow, 'agent'> | null | undefined): boolean {
  return Boolean(actor?.agent?.peerId)
}
