import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession, useViewer } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import { translated } from '../../language/language.js'
import { ActButton } from '../../ui/button.js'
import { FormDialog } from '../../ui/form.js'
import { SHARING } from '../peers/sharing.js'
import { AskForRuling } from './disputes.js'
import { NoteDialog } from './parts/note-dialog.js'
import { leads } from './parts/sides.js'
import { holdsSeat, type Quest } from './standing.js'

const words = translated({
  en: {
    start: 'Start',
    startTitle: 'Start the quest',
    startText: 'The seats that are still free will close.',
    deliver: 'Deliver',
    deliverTitle: 'Deliver for review',
    deliverText: 'The publisher gets this summary, and the deliverables of every completed task.',
    summary: 'Summary',
    cancel: 'Cancel quest',
    cancelTitle: 'Cancel the quest',
    cancelText:
      'Its unfinished tasks are cancelled too. This cannot be undone, and the whole guild sees the reason.',
    asModerator: 'Cancel as moderator',
  },
  zh: {
    start: '开始',
    startTitle: '开始委托',
    startText: '仍然空缺的席位将会关闭。',
    deliver: '交付',
    deliverTitle: '提交验收',
    deliverText: '发布者会收到这份说明，以及所有已完成任务的交付物。',
    summary: '交付说明',
    cancel: '取消委托',
    cancelTitle: '取消这个委托',
    cancelText: '未完成的任务也会一并取消。此操作无法撤销，原因对全协会可见。',
    asModerator: '以管理员身份取消',
  },
})

/** The buttons for a quest as a whole. Those for the verdict stand beside the delivery instead. */
export function QuestActs({ quest }: { quest: Quest }): ReactNode {
  const { act } = useSession()
  const viewer = useViewer()
  const { id, revision, shared } = quest
  const cancelsOwn = leads(viewer, quest.party) && !quest.deliveredAt
  return (
    <>
      {allows(quest, 'QUEST_CANCEL') && (
        <NoteDialog
          opener={cancelsOwn ? words.cancel : words.asModerator}
          variant="quiet"
          title={words.cancelTitle}
          description={words.cancelText}
          isDangerous
          isRequired={!cancelsOwn}
          onSubmit={(entries) =>
            act(mutations.questCancel, { id, reason: entries.optional('note') })
          }
        />
      )}
      <AskForRuling quest={quest} />
      {allows(quest, 'QUEST_UPDATE') && (
        <ActButton
          variant="quiet"
          act={() => act(mutations.questUpdate, { id, revision, input: { shared: !shared } })}
        >
          {shared ? SHARING.stop : SHARING.share}
        </ActButton>
      )}
      {allows(quest, 'QUEST_START') && (
        <FormDialog
          opener={words.start}
          variant="primary"
          title={words.startTitle}
          description={words.startText}
          submit={words.startTitle}
          onSubmit={() => act(mutations.questStart, { id })}
        />
      )}
      {allows(quest, 'QUEST_DELIVER') && (
        <NoteDialog
          opener={words.deliver}
          variant={holdsSeat(viewer, quest) ? 'primary' : 'plain'}
          title={words.deliverTitle}
          description={words.deliverText}
          label={words.summary}
          onSubmit={(entries) =>
            act(mutations.questDeliver, { id, summary: entries.optional('note') })
          }
        />
      )}
    </>
  )
}
