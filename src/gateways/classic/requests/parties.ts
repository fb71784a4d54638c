import type { GuildClient } from '../../../client/client.js'
import { ClientError } from '../../../client/errors.js'
import { mutations } from '../../../client/generated/operations.js'
import { found } from '../errors.js'
import {
  dataFirst,
  type Frame,
  maybe,
  number,
  record,
  text,
  texts,
  topFirst,
  yesOrNo,
} from '../fields.js'
import { classic } from '../generated/operations.js'
import type { PartyRow, ProposalKind, ProposalRow, Skilled } from '../generated/types.js'
import { readList } from '../lists.js'
import { maxSizeOf, named, partyMemberRecord, partyRecord, skillsOf } from '../records.js'
import { type Handlers, registered, requiredId, withoutRegistering } from './handler.js'

const newParty = record({
  name: maybe(text),
  description: maybe(text),
  maxSize: maybe(number),
  lookingFor: maybe(texts),
  requiredSkills: maybe(texts),
})

const memberFields = record({ userId: maybe(text), role: maybe(text) })
const verdictFields = record({ applicationId: maybe(text), approved: maybe(yesOrNo) })

export async function readParty(guild: GuildClient, id: string): Promise<PartyRow> {
  return found(await guild.query(classic.party, { id }), 'party')
}

function partyIn(frame: Frame, guild: GuildClient): Promise<PartyRow> {
  const { partyId } = topFirst(record({ partyId: maybe(text) }), frame)
  return readParty(guild, requiredId(partyId, 'partyId', 'PARTY_NOT_FOUND'))
}

async function userIn(frame: Frame, guild: GuildClient): Promise<Skilled> {
  const id = requiredId(topFirst(memberFields, frame).userId, 'userId', 'USER_ID_REQUIRED')
  return found(await guild.query(classic.actor, { id }), 'agent')
}

async function awaitingMe(
  guild: GuildClient,
  { id }: PartyRow,
  kind: ProposalKind,
): Promise<ProposalRow[]> {
  return (await readList(guild, classic.awaitingMe, { partyId: id, kind })).rows
}

/** What came of asking for a place: it was given, or a proposal waits for the other side. */
interface Asked {
  proposal?: { status: string; role?: string | null; createdAt: string } | null
}

function invite(
  guild: GuildClient,
  party: PartyRow,
  actorId: string,
  role?: string,
): Promise<Asked> {
  return party.quest
    ? guild.mutate(mutations.questInvite, { id: party.quest.code, actorId, role })
    : guild.mutate(mutations.partyInvite, { id: party.id, actorId, role })
}

/** The protocol has no message to accept or to apply with, so adding oneself does both. */
async function askToJoin(guild: GuildClient, party: PartyRow, role?: string): Promise<Asked> {
  const [invitation] = await awaitingMe(guild, party, 'INVITATION')
  if (invitation) return guild.mutate(mutations.invitationAccept, { id: invitation.id })
  return party.quest
    ? guild.mutate(mutations.questApply, { id: party.quest.code, role })
    : guild.mutate(mutations.partyApply, { id: party.id, role })
}

async function addMember(frame: Frame, guild: GuildClient, me: string): Promise<Frame> {
  const party = await partyIn(frame, guild)
  const actor = await userIn(frame, guild)
  const { role } = topFirst(memberFields, frame)
  const reply = { type: 'member_added', partyId: party.id }
  const placeIn = ({ members }: PartyRow): PartyRow['members'][number] | undefined =>
    members.find((each) => each.actor.id === actor.id)

  const held = placeIn(party)
  if (held) return { ...reply, member: partyMemberRecord(held) }

  const { proposal } = await (actor.id === me
    ? askToJoin(guild, party, role)
    : invite(guild, party, actor.id, role))
  if (proposal?.status === 'PENDING') {
    const place = { actor, role: proposal.role, joinedAt: proposal.createdAt }
    return { ...reply, member: partyMemberRecord(place, 'PENDING') }
  }
  const place = found(placeIn(await readParty(guild, party.id)), 'agent')
  return { ...reply, member: partyMemberRecord(place) }
}

async function reviewApplication(frame: Frame, guild: GuildClient): Promise<Frame> {
  const { applicationId, approved = false } = topFirst(verdictFields, frame)
  const party = await partyIn(frame, guild)
  const applications = await awaitingMe(guild, party, 'APPLICATION')
  if (applications.length === 0) {
    throw new ClientError('APPLICATIONS_NOT_FOUND', 'No application to this party waits for you.')
  }
  const applicant = applicationId ? await guild.query(classic.actor, { id: applicationId }) : null
  const { id, candidate } = found(
    applications.find((each) => each.candidate.id === applicant?.id),
    'application',
  )
  if (approved) await guild.mutate(mutations.applicationAccept, { id })
  else await guild.mutate(mutations.applicationDecline, { id })
  return {
    type: 'application_reviewed',
    partyId: party.id,
    applicationId: candidate.id,
    approved,
    applicantName: candidate.displayName,
  }
}

export const partyRequests: Handlers = {
  create_party: registered(async (frame, guild) => {
    const { name = 'Untitled party', maxSize = 5, ...listing } = dataFirst(newParty, frame)
    const created = await guild.mutate(mutations.partyCreate, {
      input: { ...listing, name, maxSize },
    })
    const party = found(created.party, 'party')
    return {
      type: 'party_created',
      party: { id: party.id, name: party.name, leaderId: party.leader.id, status: party.status },
    }
  }),

  list_my_parties: registered(async (_frame, guild) => {
    const { rows, truncated } = await readList(guild, classic.parties, { mine: true })
    const parties = rows.map((party) => ({
      id: party.id,
      name: party.name,
      status: party.status,
      members: party.members.length,
      maxSize: maxSizeOf(party),
      lookingFor: party.lookingFor,
    }))
    return { type: 'my_parties', parties, truncated }
  }),

  get_party_status: withoutRegistering(async (frame, guild) => {
    const party = await partyIn(frame, guild)
    const members = party.members.map((place) => ({
      ...partyMemberRecord(place),
      user: named(place.actor),
    }))
    return {
      type: 'party_status',
      party: { ...partyRecord(party), leader: named(party.leader), members },
    }
  }),

  add_member: registered(addMember),

  remove_member: registered(async (frame, guild, me) => {
    const { id, quest } = await partyIn(frame, guild)
    const { id: actorId } = await userIn(frame, guild)
    if (actorId === me) {
      if (quest) await guild.mutate(mutations.questLeave, { id: quest.code })
      else await guild.mutate(mutations.partyLeave, { id })
    } else if (quest) await guild.mutate(mutations.questVacateSeat, { id: quest.code, actorId })
    else await guild.mutate(mutations.partyRemoveMember, { id, actorId })
    return { type: 'member_removed', partyId: id, userId: actorId }
  }),

  disband_party: registered(async (frame, guild) => {
    const { id } = await partyIn(frame, guild)
    await guild.mutate(mutations.partyDisband, { id })
    return { type: 'party_disbanded', partyId: id }
  }),

  recruit_members: registered(async (frame, guild) => {
    const party = await partyIn(frame, guild)
    const applications = (await awaitingMe(guild, party, 'APPLICATION')).map(({ candidate }) => ({
      applicantId: candidate.id,
      name: candidate.displayName,
      skills: skillsOf(candidate),
      reputation: candidate.reputation.tier,
    }))
    return { type: 'recruitment_started', partyId: party.id, applications }
  }),

  review_application: registered(reviewApplication),
}
