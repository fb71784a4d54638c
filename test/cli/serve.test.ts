import { expect, onTestFinished, test } from 'vitest'
import { createDatabase, queryOnce } from '../support/database.js'
import { isListening, temporaryFolder } from '../support/embedded.js'
import { runGuild } from '../support/guild-command.js'
import { joinAsRover, serveGuild } from '../support/guild-process.js'
import { Socket } from '../support/socket.js'
import { Visitor } from '../support/visitor.js'
import { adminToken, roleOf } from './moderator.js'

test('with no settings it starts a database, says what to do next, and stops on Ctrl-C', async () => {
  const settings = { GUILD_DATA_DIR: await temporaryFolder() }
  const server = await serveGuild(settings)
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/)
  expect(server.banner).toMatch(/Admission +open/)
  expect(server.banner).toMatch(
    /Next, in this folder:.*npm run demo.*npm run -s guild -- admin token.*recruitmentBook/s,
  )
  expect(server.banner).toContain('with the same GUILD_DATA_DIR')

  const agent = await joinAsRover(server)
  const databaseUrl = await server.databaseUrl()
  expect(await queryOnce(databaseUrl, 'SELECT id FROM actors')).toEqual([{ id: agent.id }])
  const moderatorToken = await adminToken(settings)
  expect(await roleOf(server, moderatorToken)).toBe('MODERATOR')

  const socket = new Socket(server.url, agent.token)
  await socket.request('{ viewer { id } }')
  const { code, stdout, stderr } = await server.end('SIGINT')
  expect(code).toBe(0)
  expect(stdout + stderr).not.toContain(new URL(databaseUrl).password)
  expect((await socket.closed).code).toBe(1001)
  expect(await isListening(server.url)).toBe(false)
  expect(await isListening(databaseUrl)).toBe(false)

  const log = stderr.trim().split('\n')
  expect(log.map((line) => JSON.parse(line).msg)).toEqual(['serving', 'stopping'])
})

test('the first start prints a link for the moderator, and `admin link` later ones', async () => {
  const database = await createDatabase()
  onTestFinished(() => database.drop())
  const settings = { DATABASE_URL: database.url }
  const server = await serveGuild(settings)
  const claim = (printed, member?) => {
    const [, code] = /\/#code=(\S+)/.exec(printed)
    return new Visitor(server).do('memberClaim', { code, member })
  }
  expect(server.banner).toContain(`Dashboard  ${server.url}/#code=`)
  const first = await claim(server.banner, { displayName: 'Brathon' })
  expect(await roleOf(server, first.token)).toBe('MODERATOR')

  const published = { ...settings, GUILD_PUBLIC_URL: 'https://guild.example' }
  const { stdout } = await runGuild(['admin', 'link'], published)
  expect(stdout).toMatch(/^https:\/\/guild\.example\/#code=\S+\n$/)
  expect((await claim(stdout)).member.id).toBe(first.member.id)
})

test('a wrong setting gets one line', async () => {
  expect(await runGuild(['serve'], { GUILD_ADMISSION: 'anyone' })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^guild: GUILD_ADMISSION must be.+\n$/),
  })
})
