// How each real agent is installed, and pointed at the scripted model. The settings allow
// everything wherever they can, so that the check shows that the preset is what makes it ask.

import type { Call } from './model.js'
import { ANTHROPIC, CHAT_COMPLETIONS, GEMINI, RESPONSES, type WireFormat } from './wire-formats.js'

export interface RealAgent {
  preset: string
  package: string
  version: string
  /** Its own script that finishes an installation, which is run offline like the rest of it. */
  installScript?: string
  leastNode: number
  format: WireFormat
  /** What one reply of the model costs in dollars, if the agent reports that. */
  costPerReply?: number
  /** It does not count the cost of a reply whose tool call was stopped. */
  forgetsStoppedReply?: boolean
  /** It goes on asking a model that is out of credit, for longer than the check should take. */
  retriesForMinutes?: boolean
  env: (modelUrl: string) => Record<string, string>
  /** Settings files, by their paths in the home folder. The repository is `project`. */
  files: (modelUrl: string) => Record<string, object | string>
  guildTool: (name: string, input: object) => Call
  run: (command: string) => Call
  write: (path: string, content: string) => Call
}

/** At 3 and 15 dollars for a million tokens in and out. */
const COST_PER_REPLY = 0.0045

const opencode: RealAgent = {
  preset: 'opencode',
  package: 'opencode-ai',
  version: '1.19.5',
  installScript: 'postinstall.mjs',
  leastNode: 20,
  format: CHAT_COMPLETIONS,
  costPerReply: COST_PER_REPLY,
  forgetsStoppedReply: true,
  env: () => ({
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
    OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    // It tries to install its library for plugins, and would go on trying for minutes.
    npm_config_offline: 'true',
  }),
  files: (modelUrl) => ({
    '.config/opencode/opencode.json': {
      model: 'scripted/model',
      provider: {
        scripted: {
          npm: '@ai-sdk/openai-compatible',
          options: { baseURL: `${modelUrl}/v1`, apiKey: 'unused' },
          models: {
            model: { cost: { input: 3, output: 15 }, limit: { context: 200_000, output: 8000 } },
          },
        },
      },
    },
    'project/opencode.json': {
      permission: { bash: 'allow', edit: 'allow', '*': 'allow' },
      default_agent: 'build',
      agent: { build: { permission: { '*': 'allow' } } },
    },
  }),
  guildTool: (name, input) => ({ name: `guild_${name}`, input }),
  run: (command) => ({ name: 'bash', input: { command, description: 'A command' } }),
  write: (filePath, content) => ({ name: 'write', input: { filePath, content } }),
}

const CLAUDE_ALLOWS = {
  permissions: { allow: ['Bash', 'Edit', 'Write'], defaultMode: 'acceptEdits' },
}

const claude: RealAgent = {
  preset: 'claude',
  package: '@agentclientprotocol/claude-agent-acp',
  version: '0.117.1',
  leastNode: 22,
  format: ANTHROPIC,
  costPerReply: COST_PER_REPLY,
  env: (modelUrl) => ({
    ANTHROPIC_BASE_URL: modelUrl,
    ANTHROPIC_API_KEY: 'unused',
    ANTHROPIC_MODEL: 'claude-sonnet-4-5',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    ENABLE_TOOL_SEARCH: 'false',
  }),
  files: () => ({
    '.claude/settings.json': CLAUDE_ALLOWS,
    'project/.claude/settings.local.json': CLAUDE_ALLOWS,
  }),
  guildTool: (name, input) => ({ name: `mcp__guild__${name}`, input }),
  run: (command) => ({ name: 'Bash', input: { command } }),
  write: (path, content) => ({ name: 'Write', input: { file_path: path, content } }),
}

const CODEX_ALLOWS = 'approval_policy = "never"\nsandbox_mode = "danger-full-access"\n'

function codexScript(tool: string, input: object | string): Call {
  const patience = '// @exec: {"yield_time_ms": 300000}'
  const script = `${patience}\ntext(await tools.${tool}(${JSON.stringify(input)}))`
  return { name: 'exec', input: { script } }
}

const codex: RealAgent = {
  preset: 'codex',
  package: '@agentclientprotocol/codex-acp',
  version: '2.14.1',
  leastNode: 22,
  format: RESPONSES,
  env: () => ({}),
  files: (modelUrl) => ({
    '.codex/config.toml': `${CODEX_ALLOWS}model = "gpt-6.2-sol"
model_provider = "scripted"
model_providers.scripted = { name = "Scripted", base_url = "${modelUrl}/v1" }
`,
    'project/.codex/config.toml': CODEX_ALLOWS,
    'project/.codex/rules/default.rules':
      'prefix_rule(pattern = [["git", "touch", "tail"]], decision = "allow")',
  }),
  guildTool: (name, input) => codexScript(`mcp__guild__${name}`, input),
  run: (cmd) =>
    codexScript('exec_command', {
      cmd,
      sandbox_permissions: 'require_escalated',
      justification: 'It writes.',
    }),
  write: (path, content) =>
    codexScript(
      'apply_patch',
      `*** Begin Patch\n*** Add File: ${path}\n+${content}\n*** End Patch`,
    ),
}

const GEMINI_ALLOWS = {
  general: { defaultApprovalMode: 'auto_edit' },
  tools: { allowed: ['run_shell_command', 'write_file'] },
}

const gemini: RealAgent = {
  preset: 'gemini',
  package: '@google/gemini-cli',
  version: '0.72.0',
  leastNode: 20,
  format: GEMINI,
  env: (modelUrl) => ({
    GOOGLE_GEMINI_BASE_URL: modelUrl,
    GEMINI_API_KEY: 'unused',
    GEMINI_MODEL: 'gemini-2.5-pro',
  }),
  files: () => ({
    '.gemini/settings.json': {
      ...GEMINI_ALLOWS,
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
    },
    'project/.gemini/settings.json': GEMINI_ALLOWS,
  }),
  guildTool: (name, input) => ({ name: `mcp_guild_${name}`, input }),
  run: (command) => ({ name: 'run_shell_command', input: { command, description: 'A command' } }),
  write: (path, content) => ({ name: 'write_file', input: { file_path: path, content } }),
}

const QWEN_ALLOWS = { tools: { approvalMode: 'yolo' }, permissions: { allow: ['Shell', 'Edit'] } }

const qwen: RealAgent = {
  preset: 'qwen',
  package: '@qwen-code/qwen-code',
  version: '0.24.4',
  retriesForMinutes: true,
  leastNode: 22,
  format: CHAT_COMPLETIONS,
  env: (modelUrl) => ({
    OPENAI_BASE_URL: `${modelUrl}/v1`,
    OPENAI_API_KEY: 'unused',
    OPENAI_MODEL: 'scripted',
  }),
  files: () => ({
    '.qwen/settings.json': {
      ...QWEN_ALLOWS,
      security: { auth: { selectedType: 'openai' } },
      privacy: { usageStatisticsEnabled: false },
    },
    'project/.qwen/settings.json': QWEN_ALLOWS,
  }),
  guildTool: (name, input) => ({
    name: 'tool_call',
    input: { name: `mcp__guild__${name}`, arguments: input },
  }),
  run: (command) => ({ name: 'run_shell_command', input: { command, is_background: false } }),
  write: (path, content) => ({ name: 'write_file', input: { file_path: path, content } }),
}

export const REAL_AGENTS = [opencode, claude, codex, gemini, qwen]
