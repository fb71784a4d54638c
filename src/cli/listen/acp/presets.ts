// An agent asks for permission only where its own settings say so, and most do not by default. So
// each preset also makes its agent ask, in a way that the user's and the project's settings do not
// undo. `npm run test:agents` checks that against the real agents.

import { randomUUID } from 'node:crypto'
import type { ToolCallUpdate } from '@agentclientprotocol/sdk'
import { z } from 'zod'
import { packageFile } from '../../../platform/package-files.js'

/** The name under which an agent is given the guild's MCP server. */
export const MCP_SERVER_NAME = 'guild'

export interface Preset {
  /** What follows `--acp`. */
  name: string
  title: string
  command: string
  args: string[]
  /** The command that installs it. */
  install: string
  /** How its owner signs it in, as a sentence. */
  signIn: string
  /** The variables to set over those that it inherits. */
  env?: (inherited: NodeJS.ProcessEnv) => Record<string, string>
  /** The `_meta` of each request that opens or resumes a session. */
  sessionMeta?: Record<string, unknown>
  /** The mode in which it asks. It must not be prompted in any other. */
  mode?: string
  /** Judges only by what the agent's program fills in, since a model can choose a title. */
  isGuildTool?: (call: ToolCallUpdate) => boolean
  /** The exact command of a call of kind `execute`, where that is not `rawInput.command`. */
  commandOf?: (call: ToolCallUpdate) => string | undefined
}

/** The guild's tools have no underscore, so a server named `guild__other` cannot pass for it. */
function isGuildToolName(name: unknown): boolean {
  return typeof name === 'string' && /^mcp__guild__[A-Za-z]+$/.test(name)
}

const OPENCODE_AGENT = 'guild-listen'

/** The last rule that matches wins, and an agent's own rules come after all others. */
const OPENCODE_RULES = {
  '*': 'ask',
  read: { '*': 'allow', '*.env': 'ask', '*.env.*': 'ask', '*.env.example': 'allow' },
  glob: 'allow',
  grep: 'allow',
  todowrite: 'allow',
  skill: 'allow',
  'guild_*': 'allow',
  // These are the tools of another server, such as `guild_other`.
  'guild_*_*': 'ask',
  // A subagent has rules of its own, and OpenCode passes neither its requests nor questions on.
  task: 'deny',
  question: 'deny',
  plan_enter: 'deny',
  plan_exit: 'deny',
}

const opencodeSettings = z.looseObject({ agent: z.looseObject({}).optional() })

function opencodeEnv(inherited: NodeJS.ProcessEnv): Record<string, string> {
  const own = opencodeSettings.parse(JSON.parse(inherited.OPENCODE_CONFIG_CONTENT || '{}'))
  const agent = { ...own.agent, [OPENCODE_AGENT]: { mode: 'primary', permission: OPENCODE_RULES } }
  return {
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...own, agent, default_agent: OPENCODE_AGENT }),
    // It also serves HTTP on this machine, where any other user could answer its requests.
    OPENCODE_SERVER_PASSWORD: randomUUID(),
  }
}

const opencode: Preset = {
  name: 'opencode',
  title: 'OpenCode',
  command: 'opencode',
  args: ['acp'],
  install: 'npm install -g opencode-ai',
  signIn: 'Run `opencode auth login`.',
  env: opencodeEnv,
  mode: OPENCODE_AGENT,
}

/** A rule that asks wins over every rule that allows. */
const CLAUDE_ASKS = ['Bash', 'PowerShell', 'Monitor', 'Edit', 'Write', 'NotebookEdit', 'WebFetch']

const claude: Preset = {
  name: 'claude',
  title: 'Claude Code',
  command: 'claude-agent-acp',
  args: [],
  install: 'npm install -g @agentclientprotocol/claude-agent-acp',
  signIn: 'Run `claude-agent-acp --cli auth login`, or set ANTHROPIC_API_KEY.',
  sessionMeta: {
    claudeCode: {
      options: {
        allowDangerouslySkipPermissions: false,
        settings: {
          permissions: { ask: CLAUDE_ASKS },
          sandbox: { autoAllowBashIfSandboxed: false },
        },
      },
    },
  },
  mode: 'default',
  isGuildTool: (call) => isGuildToolName(call.name),
}

const codexGuildCall = z.object({
  _meta: z.object({ is_mcp_tool_call: z.literal(true) }),
  rawInput: z.object({ server: z.literal(MCP_SERVER_NAME) }),
})

const codex: Preset = {
  name: 'codex',
  title: 'Codex',
  command: 'codex-acp',
  args: [],
  install: 'npm install -g @agentclientprotocol/codex-acp',
  signIn: 'Run `codex-acp login`.',
  env: () => ({
    INITIAL_AGENT_MODE: 'read-only',
    // Otherwise a server named `guild` in its settings is kept, with a token that outlives the run.
    DISABLE_MCP_CONFIG_FILTERING: 'true',
  }),
  mode: 'read-only',
  isGuildTool: (call) => codexGuildCall.safeParse(call).success,
}

const geminiGuildCall = z.object({
  'gemini-cli': z.object({ mcp: z.object({ server_name: z.literal(MCP_SERVER_NAME) }) }),
})

const gemini: Preset = {
  name: 'gemini',
  title: 'Gemini CLI',
  command: 'gemini',
  args: ['--acp', '--admin-policy', packageFile('assets/presets/gemini-policy.toml')],
  install: 'npm install -g @google/gemini-cli',
  signIn: 'Run `gemini` and sign in, or set GEMINI_API_KEY.',
  // It starts no MCP server in a folder that it does not trust.
  env: () => ({ GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
  mode: 'default',
  isGuildTool: (call) => geminiGuildCall.safeParse(call._meta).success,
  commandOf: (call) => call.title ?? undefined,
}

const qwen: Preset = {
  name: 'qwen',
  title: 'Qwen Code',
  command: 'qwen',
  args: ['--acp', '--approval-mode', 'default'],
  install: 'npm install -g @qwen-code/qwen-code',
  signIn: 'Run `qwen` and enter /auth.',
  // Rules that ask are gathered from every file of settings, and win over those that allow.
  env: () => ({ QWEN_CODE_SYSTEM_DEFAULTS_PATH: packageFile('assets/presets/qwen-settings.json') }),
  mode: 'default',
  isGuildTool: (call) => isGuildToolName(call._meta?.toolName),
}

export const PRESETS: readonly Preset[] = [claude, codex, opencode, gemini, qwen]
