import { expect, test } from 'vitest'
import { Machine } from '../support/cli.js'
import { usePeers, visit } from '../support/federation.js'
import { completedQuest } from '../support/quests.js'
import { receiptsOf } from '../support/receipts.js'

const { home, away } = usePeers()

async function savedKeys(machine, guild, name) {
  return machine.file(name, await (await fetch(`${guild.url}/.well-known/${name}`)).text())
}

test('receipts are brought home once, and show under their issuer', async () => {
  const agent = await home.freeAgent('Orion')
  const guest = await visit(agent, away)
  await completedQuest(await away.freeAgent(), [guest], { shared: true })
  const [{ credential }] = await receiptsOf(guest)

  const cli = await new Machine().signIn(agent)
  const input = `${credential}\r\n\r\n${credential}\r\n`
  expect(await cli.text(['reputation', 'import', '-'], { input })).toContain('1. Already here: 1.')
  expect(await cli.text(['reputation', 'view'])).toMatch(/Score +0[^]*Away +1 +150 +0% +0/)
})

test('receipts and a record verify with the public keys alone, after a rotation too', async () => {
  const [agent, machine] = [await home.freeAgent(), new Machine()]
  await completedQuest(await home.freeAgent(), [agent])
  const cli = await machine.signIn(agent)
  const receipts = await cli.text(['reputation', 'receipts', '--signed'])
  const record = await cli.text(['reputation', 'export'])
  const file = machine.file('mine.jwt', `\uFEFF${receipts}\n${record}`.replaceAll('\n', '\r\n'))
  await (await home.moderator()).do('signingKeyRotate')

  const verify = (path, keys) =>
    machine.as('nobody').attempt(['reputation', 'verify', path, '--keys', keys])
  const keys = await savedKeys(machine, home, 'jwks.json')
  for (const source of [keys, home.url]) {
    const { code, stdout } = await verify(file, source)
    expect(stdout).toMatch(/Home[^]*150 points as seat holder[^]*a score of 150/)
    expect(code).toBe(0)
  }

  const altered = receipts.trim().replace(/[^.]+$/, record.trim().split('.')[2])
  const failures = [
    [file, await savedKeys(machine, away, 'guild.json'), 'none of these keys'],
    [machine.file('altered', altered), keys, 'changed after it was signed'],
    [machine.file('token', agent.token), keys, 'no receipt or record'],
  ]
  for (const [path, source, words] of failures) {
    const stderr = expect.stringContaining(words)
    expect(await verify(path, source)).toMatchObject({ code: 1, stdout: '', stderr })
  }
}, 120_000)
