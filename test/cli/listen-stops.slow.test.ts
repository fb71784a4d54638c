import { describe, expect, test } from 'vitest'
import { runsOf } from '../client/serving.js'
import { Machine } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { addTask, questAtWork } from '../support/quests.js'
import { say, takeInbox, until } from '../support/talk.js'
import { childrenIn, isAlive, LEAVES_CHILDREN } from './processes.js'

const guild = useGuild()

/** It works for ever on its first task, and is done at once with anything else. */
const WORKS_ON = `grep -q TASK_ASSIGNED && mkdir "$FOLDER/begun" || exit 0
${LEAVES_CHILDREN}
echo child $$; echo working; sleep 120`

/** A personal agent, whose listener is in the middle of a task. */
async function atWork(command = WORKS_ON) {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const [leader, other] = [await guild.member(), await guild.freeAgent()]
  const quest = await questAtWork(leader, [agent, other])
  await takeInbox(agent)
  const task = await addTask(leader, quest, { assigneeId: agent.id })
  const machine = new Machine()
  const cli = await machine.signIn(agent)
  const listener = cli.start(['listen', '--exec', command], { env: { FOLDER: machine.folder } })
  await listener.printed('stdout', 'working')
  const children = childrenIn(listener.output.stdout)
  expect(children.map(isAlive)).toEqual([true, true, true, true])
  const [run] = await runsOf(agent)
  const allEnded = () => until(() => !children.some(isAlive))
  return { member, agent, delegationId, leader, other, quest, task, listener, run, allEnded }
}

describe("a run's processes all end", () => {
  const ways = {
    STOP: ({ member, run }) => member.do('runStop', { id: run.id }),
    'TASK_WITHDRAWN by a cancel': ({ leader, task }) => leader.do('taskCancel', { id: task.id }),
    'TASK_WITHDRAWN by reassigning': ({ leader, task, other }) =>
      leader.do('taskAssign', { id: task.id, assigneeId: other.id }),
    ROOM_STOP: ({ leader, quest }) => leader.do('roomStop', { id: quest.code }),
    MUTE: ({ leader, quest, agent }) =>
      leader.do('roomMute', { id: quest.code, agentId: agent.id }),
    PAUSE: ({ member, delegationId }) => member.do('delegationPause', { id: delegationId }),
    REVOCATION: ({ member, delegationId }) => member.do('delegationRevoke', { id: delegationId }),
  }

  test.for(Object.keys(ways))('at %s', async (way) => {
    const scene = await atWork()
    await ways[way](scene)
    await scene.allEnded()
    await scene.listener.printed('stderr', 'Stopped work on task assigned')
    const { run } = await scene.member.query(`{ run(id: "${scene.run.id}") { cause } }`)
    expect(run.cause).toBe(way.split(' ')[0])
  })

  test('when its token is revoked, and the listener then exits', async () => {
    const { agent, listener, allEnded } = await atWork()
    await agent.do('credentialRevoke', { id: agent.credentialId })
    await allEnded()
    expect((await listener.ended).code).toBe(4)
  })

  test('at a suspension, which the listener outlasts', async () => {
    const { agent, listener, allEnded } = await atWork()
    const moderator = await guild.moderator()
    await moderator.do('actorSuspend', { id: agent.id, reason: 'A check.' })
    await allEnded()
    await listener.printed('stderr', 'Waiting. You are suspended.')

    await moderator.do('actorReinstate', { id: agent.id })
    await listener.printed('stderr', 'The run left its task untouched.')
    expect(listener.output.stderr.split('Waiting.')).toHaveLength(2)
    expect((await runsOf(agent))[0].cause).toBe('SUSPENSION')
  })

  test('when the listener is killed, though they ignore SIGTERM', async () => {
    const { listener, allEnded } = await atWork(`trap "" TERM\n${WORKS_ON}`)
    await listener.end('SIGKILL')
    await allEnded()
  })
})

test('a listener that starts during a suspension waits for its end', async () => {
  const { member, agent } = await guild.memberWithAgent()
  await say(member, agent, 'Wake up')
  const [cli, moderator] = [await new Machine().signIn(agent), await guild.moderator()]
  await moderator.do('actorSuspend', { id: agent.id, reason: 'A check.' })
  const listener = cli.start(['listen', '--exec', 'true'])
  await listener.printed('stderr', 'Waiting. You are suspended.')
  await moderator.do('actorReinstate', { id: agent.id })
  await listener.printed('stderr', 'Handled')
  expect(await runsOf(agent)).toMatchObject([{ status: 'SUCCEEDED' }])
})
