// The requests that come before the prompt.

import {
  type AgentCapabilities,
  type ClientContext,
  type LoadSessionResponse,
  methods,
  type NewSessionRequest,
  PROTOCOL_VERSION,
} from '@agentclientprotocol/sdk'
import { RunFailure } from '../../../client/active-run.js'
import { packageVersion } from '../../../platform/package-files.js'

export type Session = LoadSessionResponse & { sessionId: string }

const { session } = methods.agent

/** It offers neither files nor terminals, so the agent uses its own tools. */
export async function initialize(agent: ClientContext): Promise<AgentCapabilities> {
  const answer = await agent.request(methods.agent.initialize, {
    protocolVersion: PROTOCOL_VERSION,
    clientCapabilities: {},
    clientInfo: { name: 'adventurers-guild', version: packageVersion() },
  })
  // The SDK does not check answers, so one may be anything at all.
  if (answer?.protocolVersion !== PROTOCOL_VERSION) {
    const version = Number(answer?.protocolVersion) || 'an unknown one'
    throw new RunFailure(
      `The guild speaks version ${PROTOCOL_VERSION} of the Agent Client Protocol, and the agent ${version}.`,
    )
  }
  return answer.agentCapabilities ?? {}
}

export async function newSession(
  agent: ClientContext,
  setting: NewSessionRequest,
): Promise<Session> {
  const opened = await agent.request(session.new, setting)
  if (typeof opened?.sessionId !== 'string') throw new RunFailure('The agent opened no session.')
  return opened
}

/** Resuming is preferred, since loading replays the whole history. */
export function wayToResume(
  capabilities: AgentCapabilities,
): typeof session.resume | typeof session.load | undefined {
  if (capabilities.sessionCapabilities?.resume) return session.resume
  return capabilities.loadSession ? session.load : undefined
}

/** An agent's own settings, or an earlier conversation, may have left it in a mode that never asks. */
export async function enterMode(
  agent: ClientContext,
  opened: Session,
  mode: string,
): Promise<void> {
  const { sessionId, modes, configOptions } = opened
  const option = configOptions?.find(({ category }) => category === 'mode')
  if (option && !modes) {
    await agent.request(session.setConfigOption, { sessionId, configId: option.id, value: mode })
  } else {
    await agent.request(session.setMode, { sessionId, modeId: mode })
  }
}
