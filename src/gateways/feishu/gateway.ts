import type { GatewayHost } from '../../api/gateway.js'
import { startBridge } from '../chat/bridge.js'
import { type FeishuVariables, feishuSettings } from './settings.js'

export async function feishuGateway(host: GatewayHost<FeishuVariables>): Promise<void> {
  const settings = feishuSettings(host.settings)
  if (!settings) return
  // The SDK is six megabytes of code, which a guild without Feishu never loads.
  const { FeishuPlatform } = await import('./platform.js')
  await startBridge(host, new FeishuPlatform(settings, host.logger))
}
