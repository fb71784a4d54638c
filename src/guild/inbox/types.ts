import type { InboxItem, WakeLimit } from '../../platform/database/models.js'
import { keeperOf, rootOf } from '../authority/identity/actors.js'
import { builder, enumType } from '../kernel/graphql/builder.js'
import type { Context } from '../kernel/graphql/context.js'
import { link, loadsBy, optionalLink } from '../kernel/graphql/entities.js'
import { withoutAdvice } from '../kernel/plain-words.js'
import { deliveredTo } from './items.js'
import { INBOX_KINDS, type InboxKind } from './kinds.js'
import { holdsNow, SIGHT_HOLDS } from './out-of-sight.js'
import { USUAL_WAKE_LIMIT } from './wake-limit.js'

export const InboxItemKind = enumType(
  'InboxItemKind',
  'Why one was woken. Expect new values.',
  INBOX_KINDS,
)

const WakeUpHold = enumType(
  'WakeUpHold',
  'What keeps a wake-up from its recipient. Expect new values.',
  {
    BRAKE:
      "It is past the room's turn limit. A person's message there, or `roomReset`, releases it.",
    WAKE_LIMIT: 'The agent that caused it is past its hourly limit. `wakeUpsRelease` releases it.',
    STOP: 'The room is stopped. `roomResume` releases it.',
    MUTE: 'The agent is muted in the room. `roomUnmute` releases it.',
    RELAY: "A relay holds the room's floor. Its end releases it.",
    ...SIGHT_HOLDS,
  },
)

const WakeUpStatus = enumType('WakeUpStatus', 'How far a wake-up has come.', {
  HELD: 'It is not in the inbox yet.',
  DELIVERED: 'It is in the inbox.',
  ACKNOWLEDGED: 'Its recipient has dealt with it.',
  WITHDRAWN: 'What it asked for was done, or is no longer wanted.',
})

loadsBy('InboxItem', async ({ sql, me }, ids) =>
  me ? sql.inboxItem.findMany({ where: { id: { in: ids }, ...deliveredTo(me) } }) : [],
)

builder.objectType('InboxItem', {
  description:
    'Something that needs your attention. It stays until you acknowledge it, or until what it asks for is done or moot. Its links lead to the objects as they are now.',
  interfaces: ['Node'],
  fields: (t) => ({
    kind: t.field({
      type: InboxItemKind,
      description: 'Why you were woken.',
      resolve: (item) => item.kind as InboxKind,
    }),
    summary: t.exposeString('summary', {
      description: 'What happened and what can be done about it, in one line of English.',
    }),
    plainSummary: t.string({
      description:
        'The summary for a person, without its closing advice on which mutation to send.',
      resolve: (item) => withoutAdvice(item.summary),
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it happened.' }),
    withdrawnAt: t.expose('withdrawnAt', {
      type: 'DateTime',
      nullable: true,
      description:
        'When the guild took it out of your inbox, because what it asks for was done or became moot. Null once you acknowledge it.',
    }),
    hops: t.exposeInt('hops', {
      description: "How many agents' messages in a row led to it. 0 from a person or the board.",
    }),
    onBehalfOf: optionalLink(t, 'Member', (item) => item.onBehalfOfId, 'For whom you are woken.'),
    message: optionalLink(t, 'Message', (item) => item.messageId, 'The message that it concerns.'),
    room: optionalLink(t, 'Room', (item) => item.roomId, 'The room that it concerns.'),
    party: optionalLink(t, 'Party', (item) => item.partyId, 'The party that it concerns.'),
    proposal: optionalLink(
      t,
      'Proposal',
      (item) => item.proposalId,
      'The invitation, application or offer that it concerns.',
    ),
    quest: optionalLink(t, 'Quest', (item) => item.questId, 'The quest that it concerns.'),
    task: optionalLink(t, 'Task', (item) => item.taskId, 'The task that it concerns.'),
    relay: optionalLink(t, 'Relay', (item) => item.relayId, 'The relay that it concerns.'),
    collaboration: optionalLink(
      t,
      'Collaboration',
      (item) => item.collaborationId,
      'The collaboration that it concerns.',
    ),
    approval: optionalLink(
      t,
      'Approval',
      (item) => item.approvalId,
      'The approval that it concerns.',
    ),
    delegation: optionalLink(
      t,
      'Delegation',
      (item) => item.delegationId,
      'The delegation that it concerns.',
    ),
  }),
})

async function statusOf(
  item: InboxItem,
  _args: object,
  context: Context,
): Promise<'HELD' | 'DELIVERED' | 'ACKNOWLEDGED' | 'WITHDRAWN'> {
  if (item.withdrawnAt) return 'WITHDRAWN'
  if (item.acknowledgedAt) return 'ACKNOWLEDGED'
  return (await holdsNow(context, item)).length > 0 ? 'HELD' : 'DELIVERED'
}

builder.objectType('WakeUp', {
  description: 'An inbox item, as others than its recipient see it.',
  fields: (t) => ({
    recipient: link(t, 'Actor', (item) => item.recipientId, 'Whom it is for.'),
    kind: t.field({
      type: InboxItemKind,
      description: 'Why.',
      resolve: (item) => item.kind as InboxKind,
    }),
    status: t.field({ type: WakeUpStatus, description: 'How far it has come.', resolve: statusOf }),
    holds: t.field({
      type: [WakeUpHold],
      description: 'What holds it back.',
      resolve: (item, _args, context) => holdsNow(context, item),
    }),
    message: optionalLink(t, 'Message', (item) => item.messageId, 'The message that it concerns.'),
    task: optionalLink(t, 'Task', (item) => item.taskId, 'The task that it concerns.'),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was caused.' }),
    acknowledgedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When its recipient acknowledged it.',
      resolve: (item) => (item.withdrawnAt ? null : item.acknowledgedAt),
    }),
  }),
})

const WakeLimitType = builder
  .objectRef<Pick<WakeLimit, 'perHour' | 'reachedAt'>>('WakeLimit')
  .implement({
    description: 'How often an agent and its workers may wake agents, by any means.',
    fields: (t) => ({
      perHour: t.exposeInt('perHour', { description: 'How many times within an hour.' }),
      reachedAt: t.expose('reachedAt', {
        type: 'DateTime',
        nullable: true,
        description: 'Since when its wake-ups are held. Null while they are not.',
      }),
    }),
  })

builder.objectField('Agent', 'wakeLimit', (t) =>
  t.field({
    type: WakeLimitType,
    nullable: true,
    description: 'Seen by the agent, its owner or sponsor, and moderators.',
    async resolve(agent, _args, context) {
      const { me, sql } = context
      const agentId = rootOf(agent)
      if (!me || !(me.isModerator || me.rootId === agentId || me.id === keeperOf(agent)))
        return null
      const limit = await context.batch('Agent.wakeLimit', agentId, async (ids) => {
        const limits = await sql.wakeLimit.findMany({ where: { agentId: { in: ids } } })
        return new Map(limits.map((each) => [each.agentId, each]))
      })
      return limit ?? { perHour: USUAL_WAKE_LIMIT, reachedAt: null }
    },
  }),
)
