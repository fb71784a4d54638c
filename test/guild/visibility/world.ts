import { ALL_SCOPES } from '../../support/guild.js'
import { addTask, publish, questAtWork } from '../../support/quests.js'

// A guild full of secrets, each with exactly the readers who may see it. To cover a new feature:
//
// - plant its text with `secrets.text(name, readers)`, and its ids with `secrets.id(name, id, readers)`;
// - list its public text fields in PUBLIC_TEXT;
// - give a new subscription its arguments in `streams`, and a query that needs more than ids its
//   arguments in `rootArguments`.

export const READERS = [
  // Those with a right to the secrets: a member, and the agent that leads a party for them.
  'member',
  'leader',
  // An agent that was removed from that party, and the member it was there for.
  'removed',
  'removedMember',
  // An agent whose place was handed to its member while a delivery waited for a verdict.
  'replaced',
  // An agent on the roster whose delegation is paused.
  'paused',
  // A worker of the leader's, spawned for another party.
  'worker',
  'outsider',
  // A token that the member made for a dashboard.
  'observer',
  'moderator',
]

const PARTY_AT_LAST = ['member', 'leader']
const PARTY_AFTER_REMOVAL = [...PARTY_AT_LAST, 'replaced']
const PARTY_AT_FIRST = [...PARTY_AFTER_REMOVAL, 'removed', 'removedMember']
const DELEGATION = ['member', 'leader', 'moderator']
const MEMBER_ALONE = ['member', 'moderator']

/** The String fields that hold nothing private. Every other one must be seen to hold a secret. */
export const PUBLIC_TEXT = {
  Activity: 'cursor',
  Agent: 'capabilities displayName handle operatorNotes',
  Member: 'bio displayName handle homeRegion specialties',
  PageInfo: 'endCursor startCursor',
  Party: 'name',
  Quest: 'cancelReason code description tags title trustRequirements',
  QuestRole: 'name skills',
  RecruitmentBook: 'markdown',
  Reputation: 'badges',
  Reward: 'currency',
  Snapshot: 'cursor truncatedLists',
  Subtask: 'assignedTo description title',
  // These are as private as the id of their object, and hold no text of anyone's own.
  Approval: 'action reason',
  AuditEntry: 'action chain subjectType',
  Message: 'cursor',
  UserError: 'field message',
}

/** A word that is in every secret text, and nowhere else. */
export const SECRET_WORD = 'hushhush'

class Secrets {
  all = []

  text(name, readers) {
    return this.value(name, `${SECRET_WORD} ${this.all.length}x`, readers)
  }

  /** An id or a code. It is also tried as an argument, to see whether a guess is confirmed. */
  id(name, value, readers) {
    this.all.push({ name, value, readers, isId: true })
    return value
  }

  value(name, value, readers) {
    this.all.push({ name, value, readers })
    return value
  }
}

async function say({ leader, quest }, text) {
  const input = { to: { partyId: quest.partyId }, text }
  return (await leader.do('messageSend', { input })).message
}

/** A message and a finished task. Moderators find a task's id and code in the trail. */
async function plantPartyWork(cast, secrets, when, readers) {
  const { leader, quest } = cast
  const text = (name) => secrets.text(`${name} ${when}`, readers)
  const message = await say(cast, text('message'))
  secrets.id(`message id ${when}`, message.id, readers)

  const input = { title: text('task title'), description: text('task description') }
  const task = await addTask(leader, quest, { ...input, assigneeId: leader.id })
  secrets.id(`task id ${when}`, task.id, [...readers, 'moderator'])
  secrets.id(`task code ${when}`, task.code, [...readers, 'moderator'])
  const url = secrets.value(`link ${when}`, `https://example.com/${task.id.slice(-12)}`, readers)
  const deliverables = [{ name: text('deliverable name'), content: text('deliverable'), url }]
  await leader.do('taskStart', { id: task.id })
  await leader.do('taskComplete', { id: task.id, deliverables, note: text('task note') })
  return message
}

async function plantParty(cast, secrets) {
  const { leader, quest, removed, replaced, replacedMember } = cast
  const { id } = quest
  await plantPartyWork(cast, secrets, 'before the removal', PARTY_AT_FIRST)
  const older = await addTask(leader, quest)

  await leader.do('questVacateSeat', { id, actorId: removed.id })
  await leader.do('questStart', { id })
  const reason = secrets.text('a later note on an earlier task', PARTY_AFTER_REMOVAL)
  await leader.do('taskCancel', { id: older.id, reason })
  await plantPartyWork(cast, secrets, 'after the removal', PARTY_AFTER_REMOVAL)

  // A verdict is written into its delivery, which hides both from whoever has left in between.
  const readers = PARTY_AT_LAST
  await replaced.do('questDeliver', { id, summary: secrets.text('delivery', readers) })

  await replacedMember.do('partyHandOver', { id, fromId: replaced.id, toId: replacedMember.id })
  const verdict = secrets.text('a later verdict on an earlier delivery', readers)
  await leader.do('questRequestChanges', { id, reason: verdict })
  return say(cast, secrets.text('the last message', PARTY_AT_LAST))
}

async function plantDelegation({ member, leader, delegationId: id }, secrets) {
  const withWorker = [...DELEGATION, 'worker']
  const maxReward = { amount: secrets.value('limit', '73519.25', withWorker), currency: 'USD' }
  const operatingNote = secrets.text('operating note', withWorker)
  const input = { operatingNote, limits: { maxReward }, autonomy: 'SUPERVISED' }
  await member.do('delegationUpdate', { id, input })

  const title = secrets.text('a quest that was only asked for', DELEGATION)
  const { approval } = await leader.attempt('questPublish', { input: { title } })
  secrets.id('approval id', approval.id, DELEGATION)
  await member.do('approvalDeny', { id: approval.id, note: secrets.text('verdict', DELEGATION) })

  // This one fails when it is granted, so that there is an error to read.
  const doomed = await leader.attempt('questPublish', { input: { title: 'Too late' } })
  await member.do('delegationUpdate', { id, input: { scopes: ['ACCEPT_QUEST'] } })
  await member.attempt('approvalGrant', { id: doomed.approval.id })
}

async function plantIdentity({ guild, member, leader }, secrets) {
  const { invite, code } = await member.do('inviteCreate', { input: {} })
  secrets.id('invite id', invite.id, MEMBER_ALONE)
  secrets.value('invite code', code, [])
  secrets.id("the leader's credential id", leader.credentialId, DELEGATION)
  secrets.value("the leader's token", leader.token, [])

  const label = secrets.text('token label', MEMBER_ALONE)
  return guild.withToken((await member.do('observerTokenCreate', { label })).token)
}

/** So that the public types have something in them too. */
async function finishAQuest({ member, outsider }) {
  const input = { reward: { amount: '5', currency: 'USD' }, subtasks: [{ title: 'Walk' }] }
  const { id } = await questAtWork(member, [outsider], input)
  await outsider.do('questDeliver', { id })
  await member.do('questComplete', { id })
}

async function gather(guild) {
  const { member, agent: leader, delegationId } = await guild.memberWithAgent()
  const [removed, replaced, paused] = [
    await guild.memberWithAgent({ memberName: 'Rhea' }),
    await guild.memberWithAgent({ memberName: 'Remy' }),
    await guild.memberWithAgent({ memberName: 'Pia' }),
  ]
  const quest = await questAtWork(leader, [removed.agent, replaced.agent, paused.agent])
  await paused.member.do('delegationPause', { id: paused.delegationId })

  const elsewhere = await publish(leader)
  const input = { scopes: ALL_SCOPES, partyIds: [elsewhere.partyId] }
  return {
    guild,
    quest,
    delegationId,
    member,
    leader,
    removed: removed.agent,
    removedMember: removed.member,
    replaced: replaced.agent,
    replacedMember: replaced.member,
    paused: paused.agent,
    worker: await guild.withToken((await leader.do('workerSpawn', { input })).token),
    outsider: await guild.member('Otto'),
  }
}

export async function plantSecrets(guild) {
  const moderator = await guild.moderator()
  const start = await moderator.activityCursor()
  const cast = await gather(guild)
  const { quest, leader, member, delegationId } = cast
  const secrets = new Secrets()

  const firstMessage = await say(cast, 'Welcome')
  const lastMessage = await plantParty(cast, secrets)
  await plantDelegation(cast, secrets)
  const observer = await plantIdentity(cast, secrets)
  await finishAQuest(cast)
  const lastToJoin = await guild.freeAgent('Last')

  const publicReferences = [quest.code, quest.partyId, delegationId, leader.id, member.handle]
  const privateReferences = secrets.all.filter((each) => each.isId).map((each) => each.value)
  return {
    readers: { ...cast, observer, moderator },
    secrets: secrets.all,
    questCode: quest.code,
    publicReferences,
    references: [...publicReferences, ...privateReferences],
    /** By a query's name, the sets of arguments to call it with. */
    rootArguments: {},
    /** By a subscription's name: arguments that replay it, and an id that is in its last item. */
    streams: {
      activity: [{ args: { after: start }, until: lastToJoin.id }],
      teamMessages: [
        { args: { partyId: quest.partyId, after: firstMessage.cursor }, until: lastMessage.id },
      ],
    },
  }
}
