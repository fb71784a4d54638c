import type { DeliverableFields, QuestDetails, QuestFields } from '../../client/generated/types.js'
import { type Columns, facts, paragraphs, passage, table } from '../terminal/layout.js'
import { at, inWords, rewardInWords, timeInWords } from '../terminal/words.js'

type Role = QuestFields['roles'][number]

function freeSeats({ seats }: Role): number {
  return seats.filter((seat) => !seat.holder && !seat.closed).length
}

export const QUEST_COLUMNS: Columns<QuestFields> = {
  QUEST: (quest) => quest.code,
  TITLE: (quest) => quest.title,
  STATUS: (quest) => inWords(quest.status),
  REWARD: (quest) => rewardInWords(quest.reward),
  'FREE ROLES': ({ roles }) =>
    roles.flatMap((role) => (freeSeats(role) > 0 ? role.name : [])).join(', '),
}

const ROLE_COLUMNS: Columns<Role> = {
  ROLE: (role) => role.name,
  FREE: (role) => `${freeSeats(role)} of ${role.count}`,
  'HELD BY': ({ seats }) => seats.flatMap((seat) => at(seat.holder) || []).join(', '),
  SKILLS: (role) => role.skills.join(', '),
  REWARD: ({ seats }) => [...new Set(seats.map((seat) => rewardInWords(seat.reward)))].join(', '),
  DEMANDS: ({ minTier, requiredUnit, needsApproval }) =>
    [inWords(minTier), inWords(requiredUnit), needsApproval && 'application']
      .filter(Boolean)
      .join(', '),
}

export function questTerms(quest: QuestFields): string {
  return paragraphs(
    facts({
      Quest: quest.code,
      Title: quest.title,
      Status: inWords(quest.status),
      Publisher: at(quest.publisher),
      For: at(quest.onBehalfOf),
      Reward: rewardInWords(quest.reward),
      Deadline: timeInWords(quest.deadline),
      Tags: quest.tags.join(', '),
    }),
    table(quest.roles, ROLE_COLUMNS),
  )
}

export function questInFull(quest: QuestDetails): string {
  const deliveries = (quest.deliveries?.nodes ?? []).flatMap((delivery) => {
    const heading = `Delivered by ${at(delivery.deliveredBy)}, ${timeInWords(delivery.deliveredAt)}`
    return [
      passage(heading, delivery.summary) || heading,
      passage('Changes requested', delivery.changesRequested),
    ]
  })
  return paragraphs(
    questTerms(quest),
    passage('Description', quest.description),
    passage('Trust requirements', quest.trustRequirements.join('\n')),
    table(quest.subtasks, {
      SUBTASK: (subtask) => subtask.title,
      HOURS: (subtask) => subtask.estimatedHours,
      FOR: (subtask) => subtask.assignedTo,
    }),
    ...deliveries,
  )
}

export function deliverableInFull({ name, contributor, content, url }: DeliverableFields): string {
  return passage(`${name}, by ${at(contributor)}`, [url, content].filter(Boolean).join('\n'))
}
