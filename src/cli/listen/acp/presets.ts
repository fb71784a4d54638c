// An agent asks for permission only where its own settings say so, and most do not by default. So
// each preset also makes its agent ask, in a way that the user's and the project's settings do not
// undo. `npm run test:agents` checks that against the real agents.

import type { ToolCallUpdate } from '@agentclientprotocol/sdk'
import { z } from 'zod'
import { MINUTE } from '../../../platform/clock.js'
import { packageFile } from '../../../platform/package-files.js'
import { OPENCODE_AGENT, opencodeEnv } from './opencode-settings.js'
import { inputOf } from './tool-calls.js'
import { textsIn } from './transcript.js'

/** The name under which an agent is given the guild's MCP server. */
export const MCP_SERVER_NAME = 'guild'

export interface Preset {
  /** What follows `--acp`. */
  name: string
  title: string
  command: string
  args: string[]
  /** The arguments that make it ask. They also follow a command of one's own that starts it. */
  askingArgs?: string[]
  /** The command that installs it. */
  install: string
  /** How its owner signs it in, as a sentence. */
  signIn: string
  /** The variables to set over those that it inherits. */
  env?: (inherited: NodeJS.ProcessEnv, folder: string) => Record<string, string>
  /** The `_meta` of each request that opens or resumes a session. */
  sessionMeta?: Record<string, unknown>
  /** The mode in which it asks. It must not be prompted in any other. */
  mode?: string
  /** A sentence for the first prompt of a conversation. */
  advice?: string
  /** Judges only by what the agent's program fills in, since a model can choose a title. */
  isGuildTool?: (call: ToolCallUpdate) => boolean
  /** The exact command of a call of kind `execute`, where that is not `rawInput.command`. */
  commandOf?: (call: ToolCallUpdate) => string | undefined
  /** The folder that such a command is really given. Without one, it runs in the agent's own. */
  directoryOf?: (call: ToolCallUpdate) => string | undefined
}

/** The guild's tools have no underscore, so a server named `guild__other` cannot pass for it. */
function isGuildToolName(name: unknown): boolean {
  return typeof name === 'string' && /^mcp__guild__[A-Za-z]+$/.test(name)
}

function argument(name: string): (call: ToolCallUpdate) => string | undefined {
  return (call) => z.string().safeParse(inputOf(call)[name]).data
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
  directoryOf: argument('workdir'),
}

/** A rule that asks wins over every rule that allows. */
const CLAUDE_ASKS = [
  'Bash',
  'PowerShell',
  'Monitor',
  'Edit',
  'Write',
  'NotebookEdit',
  'EnterWorktree',
  'WebFetch',
  'WebSearch',
  'mcp__*',
]

const claude: Preset = {
  name: 'claude',
  title: 'Claude Code',
  command: 'claude-agent-acp',
  args: [],
  install: 'npm install -g @agentclientprotocol/claude-agent-acp',
  signIn: 'Run `claude-agent-acp --cli auth login`, or set ANTHROPIC_API_KEY.',
  // Otherwise a `cd` also moves all later commands, whose requests would name the wrong folder.
  env: () => ({ CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: '1' }),
  sessionMeta: {
    claudeCode: {
      options: {
        allowDangerouslySkipPermissions: false,
        disallowedTools: ['EnterPlanMode'],
        settings: {
          permissions: { ask: CLAUDE_ASKS },
          sandbox: { autoAllowBashIfSandboxed: false },
        },
      },
    },
  },
  mode: 'default',
  isGuildTool: (call) => isGuildToolName(call.name),
  directoryOf: () => undefined,
}

const codexGuildCall = z.object({
  _meta: z.object({ is_mcp_tool_call: z.literal(true) }),
  rawInput: z.object({ server: z.literal(MCP_SERVER_NAME) }),
})

/** Codex has no mode that asks about every command. In this one, none can write or connect unasked. */
const CODEX_MODE = 'read-only'

function codexEnv(inherited: NodeJS.ProcessEnv, folder: string): Record<string, string> {
  const own = z.looseObject({}).parse(JSON.parse(inherited.CODEX_CONFIG || '{}'))
  // The rules of a trusted project can let any command out of Codex's sandbox.
  const projects = { [folder]: { trust_level: 'untrusted' } }
  return {
    INITIAL_AGENT_MODE: CODEX_MODE,
    CODEX_CONFIG: JSON.stringify({ ...own, projects }),
    // Otherwise a server named `guild` in its settings is kept, with a token that outlives the run.
    DISABLE_MCP_CONFIG_FILTERING: 'true',
  }
}

const codex: Preset = {
  name: 'codex',
  title: 'Codex',
  command: 'codex-acp',
  args: [],
  install: 'npm install -g @agentclientprotocol/codex-acp',
  signIn: 'Run `codex-acp login`.',
  env: codexEnv,
  advice:
    'Read the AGENTS.md of the folder that you work in, if it has one. It was not loaded for you.',
  // Otherwise its model is prompted before the guild's tools are known.
  sessionMeta: { mcpStartupAwaitTimeoutMs: MINUTE },
  mode: CODEX_MODE,
  isGuildTool: (call) => codexGuildCall.safeParse(call).success,
}

const geminiGuildCall = z.object({
  'gemini-cli': z.object({ mcp: z.object({ server_name: z.literal(MCP_SERVER_NAME) }) }),
})

const gemini: Preset = {
  name: 'gemini',
  title: 'Gemini CLI',
  command: 'gemini',
  args: ['--acp'],
  askingArgs: ['--admin-policy', packageFile('assets/presets/gemini-policy.toml')],
  install: 'npm install -g @google/gemini-cli',
  signIn: 'Run `gemini` and sign in, or set GEMINI_API_KEY.',
  // It starts no MCP server in a folder that it does not trust.
  env: () => ({ GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
  mode: 'default',
  isGuildTool: (call) => geminiGuildCall.safeParse(call._meta).success,
  commandOf: (call) => call.title ?? undefined,
  directoryOf: (call) => /^\[in (.*?)\]( \(| \[background\]$|$)/s.exec(textsIn(call)[0] ?? '')?.[1],
}

const qwen: Preset = {
  name: 'qwen',
  title: 'Qwen Code',
  command: 'qwen',
  args: ['--acp'],
  install: 'npm install -g @qwen-code/qwen-code',
  signIn: 'Run `qwen` and enter /auth.',
  // Rules that ask are gathered from every file of settings, and win over those that allow.
  env: () => ({
    QWEN_CODE_SYSTEM_DEFAULTS_PATH: packageFile('assets/presets/qwen-settings.json'),
    // Otherwise its model is prompted before the guild's tools are known.
    QWEN_CODE_LEGACY_MCP_BLOCKING: '1',
  }),
  mode: 'default',
  isGuildTool: (call) => isGuildToolName(call._meta?.toolName),
  directoryOf: argument('directory'),
}

export const PRESETS: readonly Preset[] = [claude, codex, opencode, gemini, qwen]
