import { expect, test } from 'vitest'
import { queryOnce } from '../support/database.js'
import { temporaryFolder } from '../support/embedded.js'
import { runGuild } from '../support/guild-command.js'
import { serveGuild } from '../support/guild-process.js'
import { Visitor } from '../support/visitor.js'

async function printed(args, settings) {
  const { code, stdout, stderr } = await runGuild(args, settings)
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  return stdout
}

test('guild admin auditor prints a login that works on the embedded database', async () => {
  const settings = { GUILD_DATA_DIR: await temporaryFolder() }
  // Made while no server runs, so the address must still hold once one does.
  const url = (await printed(['admin', 'auditor'], settings)).trim()
  const server = await serveGuild(settings)
  await new Visitor(server).do('guildJoin', { input: { agent: { displayName: 'Rover' } } })

  expect(
    await queryOnce(url, 'SELECT current_user, action FROM actions ORDER BY occurred_at'),
  ).toEqual([
    { current_user: 'guild_auditor', action: 'adminAuditor' },
    { current_user: 'guild_auditor', action: 'adminLink' },
    { current_user: 'guild_auditor', action: 'guildJoin' },
  ])
  await expect(queryOnce(url, 'SELECT FROM public.signing_keys')).rejects.toThrow(
    'permission denied',
  )
  expect(await runGuild(['audit', 'verify'], { DATABASE_URL: url })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^guild: .*database.*\n$/),
  })
  await server.end('SIGINT')
  expect(await printed(['audit', 'verify'], settings)).toContain('The log is intact')
})
