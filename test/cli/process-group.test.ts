import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { GroupMembers } from '../../src/cli/listen/group-members.js'
import { startProcessGroup } from '../../src/cli/listen/process-group.js'
import { childrenIn, isAlive, LEAVES_CHILDREN } from './processes.js'

async function start(command, more = {}) {
  const group = await startProcessGroup({ command, shell: true, env: process.env, ...more })
  onTestFinished(() => group.end())
  return group
}

test('no child outlives a program that succeeds, even in a session of its own', async () => {
  const group = await start(LEAVES_CHILDREN)
  const children = childrenIn(await text(group.stdout))
  expect(await group.exited).toEqual({ code: 0, signal: null })
  await group.end()
  expect(children.map(isAlive)).toEqual([false, false, false])
})

test('kills what ignores SIGTERM, and leaves other groups alone', async () => {
  const other = await start('echo child $$; exec sleep 120')
  const [bystander] = childrenIn(String(await once(other.stdout, 'data')))
  const group = await start('trap "" TERM; sleep 120 & echo child $!; wait')
  const [child] = childrenIn(String(await once(group.stdout, 'data')))
  await group.end()
  expect(await group.exited).toEqual({ code: null, signal: 'SIGKILL' })
  expect([isAlive(child), isAlive(bystander)]).toEqual([false, true])
})

test('a script can write to its outputs by their names', async () => {
  const group = await start('echo out > /dev/stdout && echo both | tee /dev/stderr')
  const printed = await Promise.all([text(group.stdout), text(group.stderr)])
  expect(printed).toEqual(['out\nboth\n', 'both\n'])
})

test('an id that has gone to another process or group no longer counts', () => {
  const row = (pid, parent, group, started) => ({ pid, parent, group, started, isMarked: false })
  const members = new GroupMembers(10)
  const [orphan, bystander] = [row(12, 1, 12, 'early'), row(5, 1, 5, 'early')]
  const family = [row(10, 5, 10, 'early'), row(11, 10, 11, 'early'), { ...orphan, parent: 11 }]
  expect(members.findIn([bystander, ...family])).toEqual([10, 11, 12])

  const strangers = [row(11, 5, 11, 'late'), row(13, 11, 11, 'late')]
  expect(members.findIn([bystander, orphan, ...strangers])).toEqual([12])
  expect(members.findIn([bystander, orphan, row(10, 5, 10, 'late')])).toEqual([12])
  expect(members.group).toBeUndefined()
})

test('passes arguments as they are, and names a program that is not installed', async () => {
  const group = await start('printf', { shell: false, args: ['%s|', 'a b', '$HOME', ''] })
  expect(await text(group.stdout)).toBe('a b|$HOME||')
  await expect(start('no-such-agent', { shell: false })).rejects.toMatchObject({ code: 'ENOENT' })
})
