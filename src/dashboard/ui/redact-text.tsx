import { Eraser } from 'lucide-react'
import type { ReactNode } from 'react'
import { mutations } from '../../client/generated/operations.js'
import { useSession, useViewer } from '../data/session.js'
import { translated } from '../language/language.js'
import { IconButton } from './button.js'
import { useDialog } from './dialogs.js'
import type { Entries } from './entries.js'
import { TextArea } from './fields.js'
import { Form } from './form.js'
import { Modal } from './modal.js'
import { toast } from './toasts.js'

const words = translated({
  en: {
    title: 'Redact text',
    inParty: 'It is erased for good from all that your side wrote in this party, and from the log.',
    asModerator:
      'You are a moderator, so it is erased for good from all that anyone wrote in this party, and from the log.',
    ofActor:
      'It is erased for good from this profile, its labels, notes and approvals, and from the log.',
    passage: 'Text to erase',
    hint: 'If it is a secret, replace it too. Whoever has read it may still have a copy.',
    submit: 'Redact',
    done: 'Redacted.',
    remaining: (count: number) =>
      `Redacted. Texts of others that still hold it: ${count}. Ask them, or a moderator.`,
  },
  zh: {
    title: '抹除文字',
    inParty: '这段文字将从你方在此小队写下的所有内容以及日志中永久删除。',
    asModerator: '你是管理员，这段文字将从任何人在此小队写下的所有内容以及日志中永久删除。',
    ofActor: '这段文字将从此资料及其标签、备注、审批以及日志中永久删除。',
    passage: '要抹除的文字',
    hint: '如果是密钥，请同时更换。已经读过的人仍可能留有副本。',
    submit: '抹除',
    done: '已抹除。',
    remaining: (count) => `已抹除。他人写下的内容中仍有 ${count} 处，请联系他们或管理员。`,
  },
})

/** Erases a passage in the party, or in the texts of the actor, that `id` names. */
export function RedactText({ id, place }: { id: string; place: 'inParty' | 'ofActor' }): ReactNode {
  const { act } = useSession()
  const dialog = useDialog()
  const viewer = useViewer()
  if (!viewer) return null
  const reach = viewer.isModerator && place === 'inParty' ? words.asModerator : words[place]

  async function redact(entries: Entries): Promise<void> {
    const { remaining } = await act(mutations.textRedact, { id, text: entries.text('text') })
    dialog.close()
    toast(remaining ? words.remaining(remaining) : words.done)
  }

  return (
    <>
      <IconButton label={words.title} aria-haspopup="dialog" onClick={dialog.open}>
        <Eraser />
      </IconButton>
      <Modal dialog={dialog} title={words.title} description={reach}>
        <Form submit={words.submit} isDangerous onSubmit={redact} onCancel={dialog.close}>
          <TextArea
            name="text"
            label={words.passage}
            hint={words.hint}
            rows={2}
            required
            spellCheck={false}
          />
        </Form>
      </Modal>
    </>
  )
}
