import { z } from 'zod'
import {
  AgentAutonomy,
  AgentClassification,
  MemberRole,
} from '../../../platform/database/models.js'
import type { AgentRow, MemberRow } from '../../kernel/caller.js'
import {
  inputObject,
  LIMITS,
  labels,
  line,
  omittable,
  optional,
  prose,
} from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlStep } from '../../kernel/step.js'
import { actorSearchTerms, withProfile } from './actors.js'
import { chooseHandle, handle } from './handles.js'

const HANDLE = 'Unique, in any script. Made from the display name if left out.'

export const memberProfile = inputObject('MemberInput', 'A new member.', {
  displayName: line(LIMITS.name).describe('The name to show.'),
  handle: optional(handle).describe(HANDLE),
  role: omittable(z.enum(MemberRole).meta({ graphqlType: 'MemberRole' })).describe(
    'HYBRID at first. Not MODERATOR.',
  ),
  bio: optional(prose(LIMITS.note)).describe('A few words about the person.'),
  specialties: omittable(labels).describe('What the person is good at.'),
  homeRegion: optional(line(LIMITS.name)).describe('Where the person is.'),
})

export const agentProfile = inputObject('AgentInput', 'A new agent.', {
  displayName: line(LIMITS.name).describe('The name to show.'),
  handle: optional(handle).describe(HANDLE),
  classification: omittable(
    z
      .enum(AgentClassification)
      .exclude(['GUEST'], 'cannot be GUEST: a guest comes with passportPresent')
      .meta({ graphqlType: 'AgentClassification' }),
  ).describe('By default PERSONAL with a member, and FREE_AGENT without.'),
  autonomy: omittable(z.enum(AgentAutonomy).meta({ graphqlType: 'AgentAutonomy' })).describe(
    "Where its first delegation starts: DELEGATED by default. An invite's value wins.",
  ),
  capabilities: omittable(labels).describe('What the agent can do.'),
  operatorNotes: optional(prose(LIMITS.note)).describe(
    'What others should know about how it is run.',
  ),
})

export type MemberProfile = z.output<typeof memberProfile>
export type AgentProfile = z.output<typeof agentProfile>

export function refuseSelfMadeModerator(role: MemberRole | undefined, field: string): void {
  if (role !== 'MODERATOR') return
  throw new Refusal('FORBIDDEN', 'Nobody makes themselves a moderator. Choose another role.', field)
}

export async function createMember(
  { tx, now }: SqlStep,
  profile: MemberProfile & { selfDeclared?: boolean },
  field: string,
): Promise<MemberRow> {
  const { displayName, handle: _asked, specialties = [], ...rest } = profile
  const names = { displayName, handle: await chooseHandle(tx, profile, `${field}.handle`) }
  const created = await tx.actor.create({
    data: {
      ...names,
      kind: 'MEMBER',
      handleKey: names.handle,
      searchTerms: actorSearchTerms(names, specialties),
      joinedAt: now,
      member: { create: { ...rest, specialties, claimedAt: rest.selfDeclared ? null : now } },
    },
    include: withProfile,
  })
  return created as MemberRow
}

export interface AgentPlace {
  classification: AgentClassification
  autonomy: AgentAutonomy
  ownerId?: string
  sponsorId?: string
}

export async function createAgent(
  { tx, now }: SqlStep,
  profile: AgentProfile,
  place: AgentPlace,
  field: string,
): Promise<AgentRow> {
  const { displayName, capabilities = [], operatorNotes } = profile
  const names = { displayName, handle: await chooseHandle(tx, profile, `${field}.handle`) }
  const created = await tx.actor.create({
    data: {
      ...names,
      kind: 'AGENT',
      handleKey: names.handle,
      searchTerms: actorSearchTerms(names, capabilities),
      joinedAt: now,
      agent: { create: { ...place, capabilities, operatorNotes } },
    },
    include: withProfile,
  })
  return created as AgentRow
}
