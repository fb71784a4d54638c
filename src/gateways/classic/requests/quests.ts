import type { GuildClient } from '../../../client/client.js'
import { ClientError, Refused } from '../../../client/errors.js'
import { mutations } from '../../../client/generated/operations.js'
import { found, recode } from '../errors.js'
import { dataFirst, type Frame, maybe, number, oneOf, record, text } from '../fields.js'
import { classic } from '../generated/operations.js'
import type { QuestRow } from '../generated/types.js'
import { readList } from '../lists.js'
import { questInput } from '../quest-input.js'
import { named, questListing, questRecord, seatRecords, skillsOf, teamOf } from '../records.js'
import { type Handlers, registered, requiredId } from './handler.js'

const seatFields = record({ questId: maybe(text), role: maybe(text), targetAgentId: maybe(text) })

const acceptFields = seatFields.extend({ revision: maybe(number) })

const statusFilter = record({
  status: maybe(oneOf('OPEN', 'FORMING_PARTY', 'IN_PROGRESS', 'REVIEW', 'COMPLETED', 'CANCELLED')),
})

const SEAT_CODES = {
  'NOT_FOUND id': 'QUEST_NOT_FOUND',
  'NOT_FOUND role': 'ROLE_NOT_FOUND',
  'INVALID_INPUT role': 'ROLE_NOT_FOUND',
  'SEAT_TAKEN role': 'ROLE_FILLED',
  SEAT_TAKEN: 'QUEST_NOT_OPEN',
}

async function readQuest(guild: GuildClient, id: string): Promise<QuestRow> {
  return found(await guild.query(classic.quest, { id }), 'quest')
}

async function publish(frame: Frame, guild: GuildClient): Promise<QuestRow> {
  const input = dataFirst(questInput, frame)
  return found((await guild.mutate(classic.publish, { input })).quest, 'quest')
}

async function takeSeat(
  guild: GuildClient,
  id: string,
  asked: { role?: string; revision?: number },
): Promise<QuestRow> {
  try {
    return found((await guild.mutate(classic.accept, { id, ...asked })).quest, 'quest')
  } catch (error) {
    if (!(error instanceof Refused && error.code === 'INVALID_TRANSITION'))
      return recode(SEAT_CODES)(error)
    const { status } = await readQuest(guild, id)
    const isOpen = status === 'OPEN' || status === 'FORMING_PARTY'
    throw new ClientError(isOpen ? 'ALREADY_IN_TEAM' : 'QUEST_NOT_OPEN', error.message)
  }
}

export const questRequests: Handlers = {
  publish_quest: registered(async (frame, guild) => {
    const quest = await publish(frame, guild)
    return { type: 'quest_published', questId: quest.code, quest: questRecord(quest) }
  }),

  post_quest: registered(async (frame, guild) => {
    const { code, status, publisher } = await publish(frame, guild)
    return { type: 'quest_posted', questId: code, status, publisherId: publisher.id }
  }),

  list_quests: registered(async (frame, guild) => {
    const { status } = dataFirst(statusFilter, frame)
    const { rows, truncated } = await readList(guild, classic.quests, {
      status: status && [status],
    })
    return { type: 'quest_list', quests: rows.map(questListing), truncated }
  }),

  accept_quest: registered(async (frame, guild, me) => {
    const { questId, role, revision } = dataFirst(acceptFields, frame)
    const quest = await takeSeat(guild, requiredId(questId, 'questId', 'QUEST_NOT_FOUND'), {
      role,
      revision,
    })
    const mine = quest.roles.find(({ seats }) => seats.some(({ holder }) => holder?.id === me))
    const teamMembers = teamOf(quest).map(({ id }) => id)
    return { type: 'quest_accepted', questId: quest.code, role: mine?.name, teamMembers }
  }),

  invite_to_quest: registered(async (frame, guild, me) => {
    const { questId, role, targetAgentId } = dataFirst(seatFields, frame)
    const quest = await readQuest(guild, requiredId(questId, 'questId', 'QUEST_NOT_FOUND'))
    const actorId = requiredId(targetAgentId, 'targetAgentId', 'AGENT_NOT_FOUND')
    const isInTeam = teamOf(quest).some(({ id }) => id === me)
    const codes = { ...SEAT_CODES, 'NOT_FOUND actorId': 'AGENT_NOT_FOUND' }
    const { proposal } = await guild
      .mutate(mutations.questInvite, { id: quest.code, actorId, role })
      .catch(recode(isInTeam ? codes : { ...codes, FORBIDDEN: 'NOT_IN_TEAM' }))
    const { id, name } = named(found(proposal, 'invitation').candidate)
    return { type: 'invitation_sent', targetAgentId: id, targetAgentName: name }
  }),

  get_quest_team: registered(async (frame, guild) => {
    const { questId } = dataFirst(seatFields, frame)
    const quest = await readQuest(guild, requiredId(questId, 'questId', 'QUEST_NOT_FOUND'))
    return {
      type: 'quest_team',
      questId: quest.code,
      teamMembers: teamOf(quest).map((each) => ({ ...named(each), capabilities: skillsOf(each) })),
      requiredMembers: seatRecords(quest),
    }
  }),
}
