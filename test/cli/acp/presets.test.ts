import { describe, expect, it } from 'vitest'
import { chooseAgent, isGuildTool } from '../../../src/cli/listen/acp/agent-choice.js'
import { Transcript } from '../../../src/cli/listen/acp/transcript.js'
import { packageFile } from '../../../src/platform/package-files.js'

const presetOf = (name) => chooseAgent(name).preset!

describe('presets', () => {
  it.each([
    ['claude', (server) => ({ name: `mcp__${server}__taskStart` })],
    ['qwen', (server) => ({ _meta: { toolName: `mcp__${server}__taskStart` } })],
    ['gemini', (server) => ({ _meta: { 'gemini-cli': { mcp: { server_name: server } } } })],
    ['codex', (server) => ({ rawInput: { server }, _meta: { is_mcp_tool_call: true } })],
  ])("tells the guild's tools from others that %s calls", (name, callTo) => {
    const isGuilds = (call) => isGuildTool(chooseAgent(name), { toolCallId: '1', ...call })
    expect(isGuilds(callTo('guild'))).toBe(true)
    expect(isGuilds(callTo('guild__other'))).toBe(false)
    expect(isGuilds({ title: 'mcp__guild__taskStart', rawInput: { server: 'guild' } })).toBe(false)
  })

  it("adds Gemini's policy to a command of one's own", () => {
    expect(chooseAgent('gemini --acp --model flash').start.command).toMatch(
      /^gemini --acp --model flash --admin-policy .*gemini-policy\.toml'?$/,
    )
  })

  it.each([
    ['[in src/a] (Lists [all] files)', 'src/a'],
    ['[in src/[id]]', 'src/[id]'],
    ['[in src] [background]', 'src'],
    ['[current working directory /project] ([in src])', undefined],
  ])("reads the folder of Gemini's command from %s", (text, directory) => {
    const content = [{ type: 'content', content: { type: 'text', text } }] as const
    expect(presetOf('gemini').directoryOf?.({ toolCallId: '1', content: [...content] })).toBe(
      directory,
    )
  })

  it('shows the output of a command, which Codex sends in pieces', () => {
    const entries: unknown[] = []
    const transcript = new Transcript({ report: (entry) => entries.push(entry), stream() {} })
    const update = { sessionUpdate: 'tool_call_update', toolCallId: '1' } as const
    for (const data of ['a.txt\n', 'b.txt\n']) {
      transcript.add({ ...update, _meta: { terminal_output_delta: { data } } })
    }
    transcript.add({ ...update, status: 'completed', rawOutput: { exit_code: 0 } })
    expect(entries.at(-1)).toMatchObject({ kind: 'TOOL_RESULT', text: 'a.txt\nb.txt\n' })
  })

  it('keeps the settings that OpenCode inherits, apart from which agent it starts', () => {
    const own = { model: 'a/b', default_agent: 'build', agent: { build: {} }, plugin: ['mine'] }
    const env = presetOf('opencode').env!(
      { OPENCODE_CONFIG_CONTENT: JSON.stringify(own) },
      '/project',
    )
    expect(JSON.parse(env.OPENCODE_CONFIG_CONTENT!)).toMatchObject({
      model: 'a/b',
      default_agent: 'guild-listen',
      agent: { build: {}, 'guild-listen': { permission: { '*': 'ask' } } },
      plugin: ['mine', expect.stringContaining('opencode-plugin.js')],
    })
  })
})

describe('the plugin for OpenCode', () => {
  async function rewritten(command) {
    const { AlwaysAsk } = await import(packageFile('assets/presets/opencode-plugin.js'))
    const args = { command }
    await (await AlwaysAsk())['tool.execute.before']({ tool: 'bash' }, { args })
    return args.command
  }

  it.each(['ls', 'npm test', 'ls | wc', './build.sh > log', 'cd src && make', 'cdk deploy'])(
    'leaves %s as it is',
    async (command) => expect(await rewritten(command)).toBe(command),
  )

  it.each([
    '> a',
    'cd . > a',
    'cd . && > a',
    'x=1 > a',
    'export x > a',
    'f () { > a; }; > b',
    '[[ 1 ]] > a',
  ])('gives %s a program to ask about', async (command) =>
    expect(await rewritten(command)).toBe(`true; ${command}`),
  )
})
