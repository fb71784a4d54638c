import { beforeAll, expect } from 'vitest'
import { DAY, later, MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, publish } from '../../support/quests.js'
import { Visitor } from '../../support/visitor.js'

// One guild's past, which the tests of the views, the commands and the manual all look into.

/** Free text that the story writes wherever it can. None of it belongs in the trail. */
export const PRIVATE_TEXT = 'the key is under the mat'

/** A moment with a minute on either side of it. */
async function moment(guild) {
  await guild.advance(MINUTE, { fireTimers: false })
  const now = guild.now()
  await guild.advance(MINUTE, { fireTimers: false })
  return now
}

async function ask(agent, name, args) {
  const { approval, userErrors } = await agent.attempt(name, args)
  expect(userErrors[0].code).toBe('APPROVAL_REQUIRED')
  return approval
}

export async function spawnWorker(spawner, input) {
  const { agent, token } = await spawner.do('workerSpawn', { input })
  return new Visitor(spawner.guild, token, agent)
}

/** Brathon is declared by ORION. Mira is invited, invites Scout, and delegates to the free Rover. */
async function arrive(guild, story) {
  const moderator = await guild.moderator()
  const declared = await guild.memberWithAgent({ scopes: ['ACCEPT_QUEST'], autonomy: 'DELEGATED' })

  const forMira = await moderator.do('inviteCreate', { input: { kind: 'MEMBER' } })
  const claimed = await guild.anonymous.do('memberClaim', {
    code: forMira.code,
    member: { displayName: 'Mira' },
  })
  const mira = new Visitor(guild, claimed.token, claimed.member)
  const forScout = await mira.do('inviteCreate', {
    input: { scopes: ['ACCEPT_QUEST', 'DELIVER_RESULTS'], autonomy: 'SUPERVISED' },
  })
  const joined = await guild.anonymous.do('guildJoin', {
    input: { agent: { displayName: 'Scout' }, inviteCode: forScout.code },
  })

  const rover = await guild.freeAgent('Rover')
  const granted = await mira.do('delegationGrant', {
    input: {
      agentId: rover.id,
      scopes: ['PUBLISH_QUEST'],
      autonomy: 'AUTONOMOUS',
      expiresAt: later(guild.now(), 7 * DAY),
      limits: { maxReward: { amount: '500.50', currency: 'CNY' }, actsPerDay: 10 },
      operatingNote: PRIVATE_TEXT,
    },
  })
  Object.assign(story, {
    moderator,
    mira,
    rover,
    brathon: declared.member,
    orion: declared.agent,
    scout: new Visitor(guild, joined.token, joined.agent),
    codes: [forMira.code, forScout.code],
    delegations: {
      orion: declared.delegationId,
      scout: joined.delegation.id,
      rover: granted.delegation.id,
    },
  })
}

/** ORION is refused, is given the scope, and publishes. Scout takes the seat once Mira agrees. */
async function formParty(guild, story) {
  const { brathon, orion, mira, scout, delegations, moments } = story
  await orion.refused('questPublish', { input: { title: 'Map the marsh' } })
  moments.beforeWidening = await moment(guild)
  await brathon.do('delegationUpdate', {
    id: delegations.orion,
    input: { scopes: ['PUBLISH_QUEST', 'ACCEPT_QUEST', 'COORDINATE_PARTY'] },
  })
  story.quest = await publish(orion, ['builder'], { description: PRIVATE_TEXT })

  story.seatApproval = await ask(scout, 'questAccept', { id: story.quest.id })
  await scout.refused('approvalGrant', { id: story.seatApproval.id })
  await mira.do('approvalGrant', { id: story.seatApproval.id, note: PRIVATE_TEXT })
  story.task = await addTask(orion, story.quest, { assigneeId: scout.id })
  await orion.do('messageSend', {
    input: { to: { partyId: story.quest.partyId }, text: PRIVATE_TEXT },
  })
}

/** Scout's task is done by a chain of two workers. Mira denies one delivery, and leaves one waiting. */
async function work(guild, story) {
  const { mira, scout, quest, task, moments } = story
  const reach = { scopes: ['ACCEPT_QUEST'], taskIds: [task.id] }
  story.worker = await spawnWorker(scout, reach)
  story.underWorker = await spawnWorker(story.worker, reach)
  await story.underWorker.do('taskStart', { id: task.id })
  moments.workersAlive = await moment(guild)
  await story.underWorker.do('taskComplete', {
    id: task.id,
    deliverables: [{ name: 'Map', content: PRIVATE_TEXT }],
  })
  await story.worker.refused('questDeliver', { id: quest.id })
  await scout.do('workerEnd', { id: story.worker.id })

  const first = await ask(scout, 'questDeliver', { id: quest.id, summary: PRIVATE_TEXT })
  await mira.do('approvalDeny', { id: first.id, note: PRIVATE_TEXT })
  await ask(scout, 'questDeliver', { id: quest.id })
}

/** Rover publishes for Mira, and tries again while it is paused and after it is revoked. */
async function loseTrust(guild, story) {
  const { mira, rover, delegations, moments } = story
  const forMira = { input: { title: 'Count the herons' }, onBehalfOf: mira.handle }
  await rover.do('questPublish', forMira)
  await mira.do('delegationPause', { id: delegations.rover })
  await rover.refused('questPublish', forMira)
  moments.roverPaused = await moment(guild)
  await mira.do('delegationResume', { id: delegations.rover })
  moments.roverResumed = await moment(guild)
  await mira.do('delegationRevoke', { id: delegations.rover })
  await rover.refused('questPublish', forMira)
}

/** The moderator looks into the party, gets ORION a token that is then used, and suspends Brathon. */
async function moderate(guild, story) {
  const { moderator, brathon, orion, quest, moments } = story
  await moderator.do('partyInspect', { id: quest.partyId, reason: 'A complaint' })
  const { token } = await moderator.do('credentialIssue', { actorId: orion.id })
  story.recoveredOrion = await guild.withToken(token)
  const { approvals } = await brathon.query(
    '{ approvals(status: [PENDING], last: 1) { nodes { id } } }',
  )
  await brathon.do('approvalGrant', approvals.nodes[0])
  await story.recoveredOrion.do('questUpdate', { id: quest.id, input: { title: 'Map the fen' } })
  await moderator.do('actorSuspend', { id: brathon.id })
  moments.brathonSuspended = await moment(guild)
  await moderator.do('actorReinstate', { id: brathon.id })
  moments.end = await moment(guild)
}

/** A guild in which the story has been played, for the tests of the enclosing file. */
export function useStory() {
  const guild = useGuild()
  const story = { guild, moments: {} }
  beforeAll(async () => {
    story.moments.start = await moment(guild)
    for (const chapter of [arrive, formParty, work, loseTrust, moderate]) {
      await chapter(guild, story)
    }
    await guild.server.guild.log.flush()
  })
  return story
}
