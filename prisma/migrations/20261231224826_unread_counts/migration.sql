-- CreateIndex
CREATE INDEX "messages_sender_id_room_id_sequence_idx" ON "messages"("sender_id", "room_id", "sequence");

-- CreateIndex
CREATE INDEX "messages_room_id_sent_at_sequence_idx" ON "messages"("room_id", "sent_at", "sequence") WHERE (party_id IS NULL);
