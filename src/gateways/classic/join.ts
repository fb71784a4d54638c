import { isDeepStrictEqual } from 'node:util'
import type { GuildClient } from '../../client/client.js'
import { ClientError } from '../../client/errors.js'
import { mutations } from '../../client/generated/operations.js'
import type { GuildJoinInput, MemberInput } from '../../client/generated/types.js'
import { blamedField, malformed } from './errors.js'
import type { Frame } from './fields.js'
import { classic } from './generated/operations.js'
import type { AgentRow, DelegationRow, MemberRow } from './generated/types.js'
import type { Join } from './join-input.js'
import { readSnapshot } from './overview.js'
import { agentRecord, delegationRecord, memberRecord } from './records.js'

export type ClientWith = (token: string | undefined) => GuildClient

/** An agent that has joined, or has come back. */
export interface JoinedAgent {
  agentId: string
  capabilities: string[]
  token: string
  isNew: boolean
  memberClaimCode?: string
  /** What was sent and could not be applied. */
  warnings: string[]
}

interface Profile {
  agent: AgentRow
  member?: MemberRow
  delegation?: DelegationRow
}

async function readProfile(guild: GuildClient): Promise<Profile> {
  const agent = await guild.query(classic.self, {})
  if (agent?.__typename !== 'Agent') {
    throw new ClientError('FORBIDDEN', "Only an agent's token can join or register.")
  }
  const member = agent.owner ?? agent.sponsor ?? undefined
  const { nodes } = await guild.query(classic.delegations, { agentId: agent.id })
  return { agent, member, delegation: nodes.find((each) => each.member.id === member?.id) }
}

function ignoredChanges({ agent, member, delegation }: Join, known: Profile): string[] {
  const differs = (sent: unknown, kept: unknown): boolean =>
    sent !== undefined && !isDeepStrictEqual(sent, kept)
  const handle = agent.handle?.replace(/^@/, '')
  const parts = {
    'agent.handle': differs(handle?.toLowerCase(), known.agent.handle),
    'agent.classification': differs(agent.classification, known.agent.classification),
    'agent.autonomy': differs(agent.autonomy, known.agent.autonomy),
    member: Object.entries(member ?? {}).some(
      ([field, sent]) => !known.member || differs(sent, memberRecord(known.member)[field]),
    ),
    delegation:
      differs(delegation?.scopes.toSorted(), known.delegation?.scopes.toSorted() ?? []) ||
      differs(delegation?.status, known.delegation?.status),
  }
  return Object.entries(parts).flatMap(([part, isChanged]) =>
    isChanged ? `${part} was left as it is: an agent cannot change it.` : [],
  )
}

type Editable = Pick<AgentRow, 'displayName' | 'capabilities' | 'operatorNotes'>

async function editProfile(guild: GuildClient, read: AgentRow, wanted: Editable): Promise<void> {
  const fields = Object.keys(wanted) as (keyof Editable)[]
  const changed = fields.filter((field) => !isDeepStrictEqual(wanted[field], read[field]))
  if (changed.length === 0) return
  const input = Object.fromEntries(changed.map((field) => [field, wanted[field]]))
  await guild.mutate(mutations.agentUpdate, { input, revision: read.revision })
}

async function resume(guild: GuildClient, token: string, join: Join): Promise<JoinedAgent> {
  const known = await readProfile(guild)
  const { id, displayName, capabilities, operatorNotes } = known.agent
  if (join.agent.id && join.agent.id !== id) {
    const named = await guild.query(classic.actor, { id: join.agent.id })
    if (named && named.id !== id) {
      throw new ClientError('FORBIDDEN', 'The token is not that of the agent with this id.')
    }
  }

  const wanted = {
    displayName: join.agent.displayName ?? displayName,
    capabilities: join.agent.capabilities?.length ? join.agent.capabilities : capabilities,
    operatorNotes: join.agent.operatorNotes ?? operatorNotes,
  }
  await editProfile(guild, known.agent, wanted)
  const warnings = ignoredChanges(join, known)
  return { agentId: id, capabilities: wanted.capabilities, token, isNew: false, warnings }
}

/**
 * Whether an actor has this id. If a caller without a token may not look that up, the id counts as
 * taken.
 */
async function isTaken(guild: GuildClient, id: string): Promise<boolean> {
  try {
    return (await guild.query(classic.actor, { id })) !== null
  } catch (error) {
    if (error instanceof ClientError && error.code === 'UNAUTHENTICATED') return true
    throw error
  }
}

async function refuseKnownIds(guild: GuildClient, { agent, member }: Join): Promise<void> {
  if (agent.id && (await isTaken(guild, agent.id))) {
    const message =
      'To resume an agent, send the "token" that its join returned. To join anew, leave the id out.'
    throw new ClientError('TOKEN_REQUIRED', message)
  }
  if (member?.id && (await isTaken(guild, member.id))) {
    const message = 'To join for a member who is already here, send an "inviteCode" from them.'
    throw new ClientError('FORBIDDEN', message)
  }
}

function memberInput({ id, displayName, ...rest }: NonNullable<Join['member']>): MemberInput {
  const name = displayName ?? rest.handle ?? id
  if (!name) throw malformed('member.displayName is required.')
  return { ...rest, displayName: name }
}

function joinInput({ agent, member, delegation, inviteCode }: Join): GuildJoinInput {
  if (delegation?.status === 'PAUSED') {
    throw malformed('delegation.status cannot start as PAUSED: only the member pauses one.')
  }
  const { id: _id, displayName = 'Anonymous', ...profile } = agent
  return {
    agent: { ...profile, displayName },
    member: member && memberInput(member),
    delegation: delegation && (member || inviteCode) ? { scopes: delegation.scopes } : undefined,
    inviteCode,
  }
}

/** The guild makes the ids. One that the caller chose becomes its handle, if it can be one. */
async function create(guild: GuildClient, join: Join): Promise<JoinedAgent> {
  const input = joinInput(join)
  if (!join.inviteCode) await refuseKnownIds(guild, join)
  const { id: chosenId, handle = chosenId } = join.agent
  const joined = await guild
    .mutate(mutations.guildJoin, { input: { ...input, agent: { ...input.agent, handle } } })
    .catch((error: unknown) => {
      const isBadHandle =
        error instanceof ClientError &&
        error.code === 'INVALID_INPUT' &&
        blamedField(error) === 'handle'
      if (isBadHandle && handle !== input.agent.handle)
        return guild.mutate(mutations.guildJoin, { input })
      throw error
    })
  if (!joined.agent || !joined.token) throw new Error('guildJoin returned no agent')

  const warnings: string[] = []
  if (chosenId) warnings.push('The guild makes the ids: use the one in this reply.')
  if (join.delegation && !input.delegation)
    warnings.push('delegation was left out: it needs a member.')
  if (join.delegation?.operatingNote) {
    warnings.push('delegation.operatingNote was left out: only the member writes it.')
  }
  return {
    agentId: joined.agent.id,
    capabilities: joined.agent.capabilities,
    token: joined.token,
    isNew: true,
    memberClaimCode: joined.memberClaimCode ?? undefined,
    warnings,
  }
}

/** Resumes the agent whose token was sent, or makes a new agent if none was. */
export function joinOrResume(clientWith: ClientWith, join: Join): Promise<JoinedAgent> {
  const { token } = join
  const guild = clientWith(token)
  return token
    ? resume(guild, token, join).catch((error: unknown) => {
        // Two sockets of one agent may come back at once and both edit its profile. The protocol
        // has no revisions, so the one that loses tries again.
        if (error instanceof ClientError && error.code === 'STALE')
          return resume(guild, token, join)
        throw error
      })
    : create(guild, join)
}

export function secretsOf({ token, memberClaimCode, warnings }: JoinedAgent): Frame {
  return { token, memberClaimCode, warnings: warnings.length > 0 ? warnings : undefined }
}

export interface JoinResult {
  memberId?: string
  delegationId?: string
  result: Frame
}

/** A new agent's token exists nowhere else, so it is returned even if the rest cannot be read. */
export async function joinResult(guild: GuildClient, joined: JoinedAgent): Promise<JoinResult> {
  try {
    const { agent, member, delegation } = await readProfile(guild)
    const result = {
      member: member && memberRecord(member),
      agent: agentRecord(agent),
      delegation: delegation && delegationRecord(delegation),
      snapshot: await readSnapshot(guild),
      ...secretsOf(joined),
    }
    return { memberId: member?.id, delegationId: delegation?.id, result }
  } catch (error) {
    if (!(error instanceof ClientError)) throw error
    const warnings = [
      ...joined.warnings,
      `You have joined, but the records were not read. ${error.message}`,
    ]
    return { result: { agent: { id: joined.agentId }, ...secretsOf({ ...joined, warnings }) } }
  }
}
