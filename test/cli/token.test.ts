import { expect, test } from 'vitest'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { expectRefused, expectWorking } from '../support/tokens.js'

const guild = useGuild()

const claim = async (output) => {
  const [, code] = /#\w+=(\S+)/.exec(output)
  return guild.withToken((await guild.anonymous.do('memberClaim', { code })).token)
}

test('a person links a second machine and a wall, and ends them again', async () => {
  const member = await guild.member()
  const cli = await cliFor(member)
  const printed = await cli.text(['token', 'link', '--label', 'Server', '--days', '7'])
  const [, ...joining] = /guild join .*/.exec(printed)[0].split(' ')
  expect(await cli.text([...joining, '--profile', 'second'])).toContain(member.handle)
  expect(await cli.text(['token', 'list', '--profile', 'second'])).toMatch(/yes +Server/)
  await cli.text(['token', 'sign-out', '--profile', 'second'])
  expect(await cli.text(['token', 'list', '--ended'])).toContain('Server')

  const wallLink = await cli.text(['token', 'link', '--wall'])
  expect(wallLink).toContain(`${guild.url}/#wall=`)
  const wall = await claim(wallLink)
  expect(await cli.text(['token', 'list'])).toMatch(new RegExp(`${wall.credentialId} .*read-only`))
  await cli.text(['token', 'revoke', wall.credentialId])
  await expectRefused(wall)

  const phone = await claim(await cli.text(['token', 'link']))
  expect(await cli.text(['token', 'revoke-others'])).toContain('revoked: 2')
  await expectRefused(phone)
  await expectWorking(member)
})
