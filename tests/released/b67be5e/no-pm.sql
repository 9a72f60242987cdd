-- A game on its second day, as b67be5e wrote it, less the bodies of most sent letters. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attachment (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE ballot (
	id INTEGER NOT NULL, 
	incident_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	happened BOOLEAN NOT NULL, 
	penalty INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(incident_id) REFERENCES incident (id), 
	FOREIGN KEY(person_id) REFERENCES person (id)
);
CREATE TABLE bequest (
	id INTEGER NOT NULL, 
	mailbox VARCHAR NOT NULL, 
	what VARCHAR NOT NULL, 
	inherited BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE day (
	id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	dawn JSON NOT NULL, 
	opened_at DATETIME NOT NULL, 
	last_deadline DATETIME, 
	deadline DATETIME NOT NULL, 
	cutoff DATETIME NOT NULL, 
	heard_at DATETIME, 
	closed_by_host BOOLEAN NOT NULL, 
	reminded BOOLEAN NOT NULL, 
	published_at DATETIME, 
	undone BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "day" VALUES(1,1,'{"day": 1, "players": {"Лютик": {"nick": "Лютик", "role": "boss", "side": "mafia", "clan": "mafia", "items": [], "causes": [], "warnings": 0}, "Заяц": {"nick": "Заяц", "role": "killer", "side": "mafia", "clan": "mafia", "items": ["take"], "causes": [], "warnings": 0}, "Рысь": {"nick": "Рысь", "role": "commissar", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Маша": {"nick": "Маша", "role": "doctor", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Лев": {"nick": "Лев", "role": "necromancer", "side": "town", "clan": null, "items": ["revive"], "causes": [], "warnings": 0}, "Кот": {"nick": "Кот", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Борис": {"nick": "Борис", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Вера": {"nick": "Вера", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Глеб": {"nick": "Глеб", "role": "cop", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}}, "dealt": [{"role": "boss", "clan": null}, {"role": "killer", "clan": null}, {"role": "commissar", "clan": null}, {"role": "cop", "clan": null}, {"role": "doctor", "clan": null}, {"role": "necromancer", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": false, "voting": "closed", "vote_changes": true, "strict_nicks": false, "lynch_tie": "lot", "extra_strike": false, "announce_saves": false, "reveal_on_death": "role", "posts_per_day": 0, "commissar_note": true}, "last": {}, "missed": [], "immune": [], "today": {"voteless": [], "idle": [], "voting_closed": false, "voted": [], "posts": {}, "posts_by_host": {}, "excused": []}, "yesterday": {"voteless": [], "idle": [], "voting_closed": false, "voted": [], "posts": {}, "posts_by_host": {}, "excused": []}}','2027-02-01 09:00:00.000000',NULL,'2027-02-01 20:00:00.000000','2027-02-01 20:00:00.000000','2027-02-01 09:00:00.000000',0,0,'2027-02-01 20:05:00.000000',0);
INSERT INTO "day" VALUES(2,2,'{"day": 2, "players": {"Лютик": {"nick": "Лютик", "role": "boss", "side": "mafia", "clan": "mafia", "items": [], "causes": [], "warnings": 0}, "Заяц": {"nick": "Заяц", "role": "killer", "side": "mafia", "clan": "mafia", "items": ["take"], "causes": [], "warnings": 0}, "Рысь": {"nick": "Рысь", "role": "commissar", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Маша": {"nick": "Маша", "role": "doctor", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Лев": {"nick": "Лев", "role": "necromancer", "side": "town", "clan": null, "items": ["revive"], "causes": [], "warnings": 1}, "Кот": {"nick": "Кот", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Борис": {"nick": "Борис", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Вера": {"nick": "Вера", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": ["vote"], "warnings": 0}, "Глеб": {"nick": "Глеб", "role": "cop", "side": "town", "clan": null, "items": [], "causes": ["mafia_kill"], "warnings": 0}}, "dealt": [{"role": "boss", "clan": null}, {"role": "killer", "clan": null}, {"role": "commissar", "clan": null}, {"role": "cop", "clan": null}, {"role": "doctor", "clan": null}, {"role": "necromancer", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": false, "voting": "closed", "vote_changes": true, "strict_nicks": false, "lynch_tie": "lot", "extra_strike": false, "announce_saves": false, "reveal_on_death": "role", "posts_per_day": 0, "commissar_note": true}, "last": {"Рысь": {"verb": "check", "target": "Заяц", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}, "Маша": {"verb": "heal", "target": "Борис", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}}, "missed": [], "immune": [], "today": {"voteless": [], "idle": [], "voting_closed": false, "voted": [], "posts": {}, "posts_by_host": {}, "excused": []}, "yesterday": {"voteless": ["Кот"], "idle": [], "voting_closed": false, "voted": [], "posts": {}, "posts_by_host": {}, "excused": []}}','2027-02-01 20:05:00.000000','2027-02-01 20:00:00.000000','2027-02-02 20:00:00.000000','2027-02-02 20:00:00.000000','2027-02-01 20:05:00.000000',0,0,NULL,0);
CREATE TABLE folder_cursor (
	folder VARCHAR NOT NULL, 
	validity INTEGER NOT NULL, 
	uid INTEGER NOT NULL, 
	PRIMARY KEY (folder)
);
INSERT INTO "folder_cursor" VALUES('INBOX',2696137619,116);
CREATE TABLE game (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	seed VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	swept BOOLEAN NOT NULL, 
	deal_barred BOOLEAN NOT NULL, 
	terms JSON, 
	deal JSON, 
	days_off JSON NOT NULL, 
	paused_at DATETIME, 
	ended_at DATETIME, 
	told JSON NOT NULL, 
	digest_at DATETIME, 
	channels_open BOOLEAN NOT NULL, 
	carried_from VARCHAR NOT NULL, 
	poll_opened_at DATETIME, 
	poll_closed_at DATETIME, 
	sending_failures INTEGER NOT NULL, 
	sending_resumes_at DATETIME, 
	sending_trouble VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "game" VALUES(1,'2027-02-01 09:00:00.000000','released-no-pm','released-no-pm','released-no-pm',1,0,'{"game.ruleset": "no-pm", "game.tag": "mafia", "game.roles": [], "rules": {"deadline_minute_counts": false, "voting": "closed", "vote_changes": true, "strict_nicks": false, "lynch_tie": "lot", "extra_strike": false, "announce_saves": false, "reveal_on_death": "role", "posts_per_day": 0, "commissar_note": true}, "players": {"Лютик": {"nick": "Лютик", "address": "pb3147935@example.org", "persona": "", "role": "boss", "bonuses": []}, "Заяц": {"nick": "Заяц", "address": "pa3d0a5f6@example.org", "persona": "", "role": "killer", "bonuses": []}, "Рысь": {"nick": "Рысь", "address": "p39f2a00c@example.org", "persona": "", "role": "commissar", "bonuses": []}, "Маша": {"nick": "Маша", "address": "p72394351@example.org", "persona": "", "role": "doctor", "bonuses": []}, "Лев": {"nick": "Лев", "address": "p44bc3950@example.org", "persona": "", "role": "necromancer", "bonuses": []}, "Кот": {"nick": "Кот", "address": "p4a4bfeec@example.org", "persona": "", "role": "civilian", "bonuses": []}, "Борис": {"nick": "Борис", "address": "p9023dd62@example.org", "persona": "", "role": "civilian", "bonuses": []}, "Вера": {"nick": "Вера", "address": "pe4f5e6c4@example.org", "persona": "", "role": "civilian", "bonuses": []}, "Глеб": {"nick": "Глеб", "address": "p10a92399@example.org", "persona": "", "role": "cop", "bonuses": []}}}','{"salt": "released-no-pm", "seed": "released-no-pm", "ruleset": "no-pm", "options": {"deadline_minute_counts": false, "voting": "closed", "vote_changes": true, "strict_nicks": false, "lynch_tie": "lot", "extra_strike": false, "announce_saves": false, "reveal_on_death": "role", "posts_per_day": 0, "commissar_note": true}, "hands": [{"nick": "Лютик", "card": "boss", "pinned": true, "bonuses": []}, {"nick": "Заяц", "card": "killer", "pinned": true, "bonuses": []}, {"nick": "Рысь", "card": "commissar", "pinned": true, "bonuses": []}, {"nick": "Маша", "card": "doctor", "pinned": true, "bonuses": []}, {"nick": "Лев", "card": "necromancer", "pinned": true, "bonuses": []}, {"nick": "Кот", "card": "civilian", "pinned": true, "bonuses": []}, {"nick": "Борис", "card": "civilian", "pinned": true, "bonuses": []}, {"nick": "Вера", "card": "civilian", "pinned": true, "bonuses": []}, {"nick": "Глеб", "card": "cop", "pinned": true, "bonuses": []}]}','[]',NULL,NULL,'[]','2027-02-01 09:00:02.000000',0,'',NULL,NULL,1,'2027-02-02 09:00:07.000000','connect');
CREATE TABLE host_act (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	day_id INTEGER, 
	by_mail BOOLEAN NOT NULL, 
	command VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	nick VARCHAR NOT NULL, 
	result VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id)
);
INSERT INTO "host_act" VALUES(1,'2027-02-01 09:00:02.000000',1,0,'warn','Лев','Лев','done');
INSERT INTO "host_act" VALUES(2,'2027-02-01 09:00:02.000000',1,0,'penalty','Кот votes','Кот','done');
INSERT INTO "host_act" VALUES(3,'2027-02-01 09:00:02.000000',1,0,'posts','Кот 3','Кот','act_refused');
CREATE TABLE incident (
	id INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	penalties JSON NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE incoming (
	id INTEGER NOT NULL, 
	is_read BOOLEAN NOT NULL, 
	folder VARCHAR NOT NULL, 
	validity INTEGER NOT NULL, 
	uid INTEGER NOT NULL, 
	arrived_at DATETIME NOT NULL, 
	whole BOOLEAN NOT NULL, 
	raw BLOB NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "incoming" VALUES(1,1,'INBOX',2696137619,101,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20706233313437393335406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E43623059375267744334304C6F3D3F3D0A4D6573736167652D49443A203C312E674070686F6E652E6578616D706C653E0A0A304A505176744337304C375267546F67304A4C5174644741304C413D0A');
INSERT INTO "incoming" VALUES(2,1,'INBOX',2696137619,102,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20706133643061356636406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4358304C44526A3947473F3D0A4D6573736167652D49443A203C322E674070686F6E652E6578616D706C653E0A0A304A505176744337304C375267546F67304A4C5174644741304C413D0A');
INSERT INTO "incoming" VALUES(3,1,'INBOX',2696137619,103,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703339663261303063406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4367305976526764474D3F3D0A4D6573736167652D49443A203C332E674070686F6E652E6578616D706C653E0A0A304A505176744337304C375267546F67304A4C5174644741304C413D0A');
INSERT INTO "incoming" VALUES(4,1,'INBOX',2696137619,104,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703732333934333531406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4363304C4452694E43773F3D0A4D6573736167652D49443A203C342E674070686F6E652E6578616D706C653E0A0A304A505176744337304C375267546F67304A4C5174644741304C413D0A');
INSERT INTO "incoming" VALUES(5,1,'INBOX',2696137619,105,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703434626333393530406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4362304C585173673D3D3F3D0A4D6573736167652D49443A203C352E674070686F6E652E6578616D706C653E0A0A304A505176744337304C375267546F67304A4C5174644741304C413D0A');
INSERT INTO "incoming" VALUES(6,1,'INBOX',2696137619,106,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703461346266656563406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4361304C375267673D3D3F3D0A4D6573736167652D49443A203C362E674070686F6E652E6578616D706C653E0A0A304A505176744337304C375267546F67304A4C5174644741304C413D0A');
INSERT INTO "incoming" VALUES(7,1,'INBOX',2696137619,107,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703930323364643632406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4352304C3752674E43343059453D3F3D0A4D6573736167652D49443A203C372E674070686F6E652E6578616D706C653E0A0A304A505176744337304C375267546F67304A4C5174644741304C413D0A');
INSERT INTO "incoming" VALUES(8,1,'INBOX',2696137619,108,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20706534663565366334406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4353304C5852674E43773F3D0A4D6573736167652D49443A203C382E674070686F6E652E6578616D706C653E0A0A304A505176744337304C375267546F67304A7251767447430A');
INSERT INTO "incoming" VALUES(9,1,'INBOX',2696137619,109,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703130613932333939406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4354304C7651746443783F3D0A4D6573736167652D49443A203C392E674070686F6E652E6578616D706C653E0A0A304A505176744337304C375267546F67304A4C5174644741304C413D0A');
INSERT INTO "incoming" VALUES(10,1,'INBOX',2696137619,110,'2027-02-01 09:00:01.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20706133643061356636406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4358304C44526A3947473F3D0A4D6573736167652D49443A203C31302E674070686F6E652E6578616D706C653E0A0A304B505173644334304C6E5267644743304C4C51766A6F67304A505175394331304C454B304C725175394377304C3352677A6F67305948517464437A304C3751744E433930593867304A50510A75394331304C453D0A');
INSERT INTO "incoming" VALUES(11,1,'INBOX',2696137619,111,'2027-02-01 09:00:01.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703339663261303063406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4367305976526764474D3F3D0A4D6573736167652D49443A203C31312E674070686F6E652E6578616D706C653E0A0A304A2F52674E432B304C4C5174644741304C725173446F67304A6651734E47503059593D0A');
INSERT INTO "incoming" VALUES(12,1,'INBOX',2696137619,112,'2027-02-01 09:00:01.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703732333934333531406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4363304C4452694E43773F3D0A4D6573736167652D49443A203C31322E674070686F6E652E6578616D706C653E0A0A304C76517464474830594D67304A485176744741304C6A52676443770A');
INSERT INTO "incoming" VALUES(13,1,'INBOX',2696137619,113,'2027-02-01 09:00:01.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703461346266656563406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4361304C375267673D3D3F3D0A4D6573736167652D49443A203C31332E674070686F6E652E6578616D706C653E0A0A304C4C5267644331304C7736494E4750494E4338304C6A52674E43393059765175513D3D0A');
INSERT INTO "incoming" VALUES(14,1,'INBOX',2696137619,114,'2027-02-02 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20706233313437393335406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E43623059375267744334304C6F3D3F3D0A4D6573736167652D49443A203C31342E674070686F6E652E6578616D706C653E0A0A304A505176744337304C375267546F67304A485176744741304C6A5267513D3D0A');
INSERT INTO "incoming" VALUES(15,1,'INBOX',2696137619,115,'2027-02-02 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703461346266656563406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4361304C375267673D3D3F3D0A4D6573736167652D49443A203C31352E674070686F6E652E6578616D706C653E0A0A304A505176744337304C375267546F67304A76526A744743304C585175673D3D0A');
INSERT INTO "incoming" VALUES(16,1,'INBOX',2696137619,116,'2027-02-02 09:00:01.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703732333934333531406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4363304C4452694E43773F3D0A4D6573736167652D49443A203C31362E674070686F6E652E6578616D706C653E0A0A304C76517464474830594D67304A725176744743304C413D0A');
CREATE TABLE move (
	id INTEGER NOT NULL, 
	day_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	sender VARCHAR NOT NULL, 
	deed JSON, 
	by_host BOOLEAN NOT NULL, 
	letter_id INTEGER, 
	proven BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id)
);
INSERT INTO "move" VALUES(1,1,'2027-02-01 09:00:00.000000','Лютик','{"type": "Order", "verb": "vote", "target": "\u0412\u0435\u0440\u0430"}',0,1,0);
INSERT INTO "move" VALUES(2,1,'2027-02-01 09:00:00.000000','Заяц','{"type": "Order", "verb": "vote", "target": "\u0412\u0435\u0440\u0430"}',0,2,0);
INSERT INTO "move" VALUES(3,1,'2027-02-01 09:00:00.000000','Рысь','{"type": "Order", "verb": "vote", "target": "\u0412\u0435\u0440\u0430"}',0,3,0);
INSERT INTO "move" VALUES(4,1,'2027-02-01 09:00:00.000000','Маша','{"type": "Order", "verb": "vote", "target": "\u0412\u0435\u0440\u0430"}',0,4,0);
INSERT INTO "move" VALUES(5,1,'2027-02-01 09:00:00.000000','Лев','{"type": "Order", "verb": "vote", "target": "\u0412\u0435\u0440\u0430"}',0,5,0);
INSERT INTO "move" VALUES(6,1,'2027-02-01 09:00:00.000000','Кот','{"type": "Order", "verb": "vote", "target": "\u0412\u0435\u0440\u0430"}',0,6,0);
INSERT INTO "move" VALUES(7,1,'2027-02-01 09:00:00.000000','Борис','{"type": "Order", "verb": "vote", "target": "\u0412\u0435\u0440\u0430"}',0,7,0);
INSERT INTO "move" VALUES(8,1,'2027-02-01 09:00:00.000000','Вера','{"type": "Order", "verb": "vote", "target": "\u041a\u043e\u0442"}',0,8,0);
INSERT INTO "move" VALUES(9,1,'2027-02-01 09:00:00.000000','Глеб','{"type": "Order", "verb": "vote", "target": "\u0412\u0435\u0440\u0430"}',0,9,0);
INSERT INTO "move" VALUES(10,1,'2027-02-01 09:00:01.000000','Заяц','{"type": "Order", "verb": "kill", "target": "\u0413\u043b\u0435\u0431"}',0,10,0);
INSERT INTO "move" VALUES(11,1,'2027-02-01 09:00:01.000000','Рысь','{"type": "Order", "verb": "check", "target": "\u0417\u0430\u044f\u0446"}',0,11,0);
INSERT INTO "move" VALUES(12,1,'2027-02-01 09:00:01.000000','Маша','{"type": "Order", "verb": "heal", "target": "\u0411\u043e\u0440\u0438\u0441"}',0,12,0);
INSERT INTO "move" VALUES(13,1,'2027-02-01 09:00:02.000000','','{"type": "Warn", "nick": "\u041b\u0435\u0432"}',1,NULL,1);
INSERT INTO "move" VALUES(14,1,'2027-02-01 09:00:02.000000','','{"type": "Penalise", "nicks": ["\u041a\u043e\u0442"], "loss": "votes"}',1,NULL,1);
INSERT INTO "move" VALUES(15,2,'2027-02-02 09:00:00.000000','Лютик','{"type": "Order", "verb": "vote", "target": "\u0411\u043e\u0440\u0438\u0441"}',0,14,0);
INSERT INTO "move" VALUES(16,2,'2027-02-02 09:00:01.000000','Маша','{"type": "Order", "verb": "heal", "target": "\u041a\u043e\u0442"}',0,16,0);
CREATE TABLE night (
	id INTEGER NOT NULL, 
	day_id INTEGER NOT NULL, 
	resolved_at DATETIME NOT NULL, 
	engine INTEGER NOT NULL, 
	last_move_id INTEGER NOT NULL, 
	events JSON NOT NULL, 
	morning JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id)
);
INSERT INTO "night" VALUES(1,1,'2027-02-01 20:05:00.000000',1,14,'[{"type": "Tallied", "ruling": "N13", "audience": {"scope": "host", "name": ""}, "rows": [{"target": "Вера", "voters": ["Лютик", "Заяц", "Рысь", "Маша", "Лев", "Борис", "Глеб"], "dead_voters": []}, {"target": "Кот", "voters": ["Вера"], "dead_voters": []}], "passed": [], "silent": []}, {"type": "Judged", "ruling": "N13", "audience": {"scope": "all", "name": ""}, "result": "convicted", "nicks": ["Вера"], "quorum": 0}, {"type": "TeamOrderChosen", "ruling": "N14", "audience": {"scope": "host", "name": ""}, "clan": "mafia", "sender": "Заяц", "order": {"verb": "kill", "target": "Глеб", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}}, {"type": "Checked", "ruling": "N22", "audience": {"scope": "player", "name": "Рысь"}, "checker": "Рысь", "suspect": "Заяц", "answer": "killer"}, {"type": "Hit", "ruling": "N25", "audience": {"scope": "host", "name": ""}, "attacker": "Заяц", "target": "Глеб", "cause": "mafia_kill"}, {"type": "Performed", "ruling": "N27", "audience": {"scope": "host", "name": ""}, "actor": "Маша", "verb": "heal", "target": "Борис"}, {"type": "Died", "ruling": "§2.1", "audience": {"scope": "all", "name": ""}, "nick": "Вера", "causes": ["vote"], "role": null, "side": "town", "clan": null}, {"type": "Died", "ruling": "§2.1", "audience": {"scope": "all", "name": ""}, "nick": "Глеб", "causes": ["mafia_kill"], "role": null, "side": "town", "clan": null}]','{"day": 2, "players": {"Лютик": {"nick": "Лютик", "role": "boss", "side": "mafia", "clan": "mafia", "items": [], "causes": [], "warnings": 0}, "Заяц": {"nick": "Заяц", "role": "killer", "side": "mafia", "clan": "mafia", "items": ["take"], "causes": [], "warnings": 0}, "Рысь": {"nick": "Рысь", "role": "commissar", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Маша": {"nick": "Маша", "role": "doctor", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Лев": {"nick": "Лев", "role": "necromancer", "side": "town", "clan": null, "items": ["revive"], "causes": [], "warnings": 1}, "Кот": {"nick": "Кот", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Борис": {"nick": "Борис", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Вера": {"nick": "Вера", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": ["vote"], "warnings": 0}, "Глеб": {"nick": "Глеб", "role": "cop", "side": "town", "clan": null, "items": [], "causes": ["mafia_kill"], "warnings": 0}}, "dealt": [{"role": "boss", "clan": null}, {"role": "killer", "clan": null}, {"role": "commissar", "clan": null}, {"role": "cop", "clan": null}, {"role": "doctor", "clan": null}, {"role": "necromancer", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": false, "voting": "closed", "vote_changes": true, "strict_nicks": false, "lynch_tie": "lot", "extra_strike": false, "announce_saves": false, "reveal_on_death": "role", "posts_per_day": 0, "commissar_note": true}, "last": {"Рысь": {"verb": "check", "target": "Заяц", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}, "Маша": {"verb": "heal", "target": "Борис", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}}, "missed": [], "immune": [], "today": {"voteless": [], "idle": [], "voting_closed": false, "voted": [], "posts": {}, "posts_by_host": {}, "excused": []}, "yesterday": {"voteless": ["Кот"], "idle": [], "voting_closed": false, "voted": [], "posts": {}, "posts_by_host": {}, "excused": []}}');
CREATE TABLE outgoing (
	id INTEGER NOT NULL, 
	state VARCHAR(20) NOT NULL, 
	message_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	rank INTEGER NOT NULL, 
	person_id INTEGER, 
	address VARCHAR NOT NULL, 
	key_epoch INTEGER, 
	day_id INTEGER, 
	opens_day BOOLEAN NOT NULL, 
	answers JSON NOT NULL, 
	in_reply_to VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	attempts INTEGER NOT NULL, 
	retry_at DATETIME, 
	sent_at DATETIME, 
	error VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	html VARCHAR NOT NULL, 
	attachments JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(person_id) REFERENCES person (id), 
	UNIQUE (message_id)
);
INSERT INTO "outgoing" VALUES(1,'sent','<gmd.63bb6ab39948e8cc1e39abd7ff6b1dca@example.org>','welcome',0,1,'host@example.org',0,NULL,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Добро пожаловать в игру','','','[]');
INSERT INTO "outgoing" VALUES(2,'sent','<gmd.6268d6466de6771c39ea8f9692d40d74@example.org>','role',0,2,'pb3147935@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(3,'sent','<gmd.e470fa84ddd958b8c27fb229f74497c0@example.org>','role',0,3,'pa3d0a5f6@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(4,'sent','<gmd.4fcd9a19babc4e2db5a0ec3474a0e214@example.org>','role',0,4,'p39f2a00c@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(5,'sent','<gmd.9e1e26085afd48a38907cb5721418779@example.org>','role',0,5,'p72394351@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(6,'sent','<gmd.ddf95db55102f28fd403bc0affc25b37@example.org>','role',0,6,'p44bc3950@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(7,'sent','<gmd.7466ce1a0af52beef0f9c65e1d10f986@example.org>','role',0,7,'p4a4bfeec@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(8,'sent','<gmd.abd36aeff141859041213c3e5a7a3f56@example.org>','role',0,8,'p9023dd62@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(9,'sent','<gmd.ee96b31ad637eda2ee18194652fc3eda@example.org>','role',0,9,'pe4f5e6c4@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(10,'sent','<gmd.0f46abe0487425f793f2697dcaeb7c63@example.org>','role',0,10,'p10a92399@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(11,'sent','<gmd.2b18883a4e35be5b4ddc4a313b84b306@example.org>','report',0,2,'pb3147935@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 1: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

Роли розданы, каждый получил свою личным письмом. Играем в мафию без личек. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 1 принимаются до 22:59:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 9 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис
▸ Вера
▸ Глеб

= Роли в игре =
▸ Босс
▸ Киллер
▸ Комиссар
▸ Мент
▸ Доктор
▸ Некромант
▸ Чиж × 3

= Настройки правил =
▸ Письмо, пришедшее ровно в срок, уже опоздало.
▸ Голосование закрытое: объявляется только приговор.
▸ Свой голос можно менять.
▸ Ник в голосе можно склонять; за ошибку в нём не наказывают.
▸ При равенстве голосов решает жребий.
▸ Допудара у мафии нет.
▸ О спасениях не объявляют.
▸ Роли выбывших мафов и маньяка раскрываются всегда, а роли мирных — если в игре нет ни допудара, ни Некроманта.
▸ Число сообщений за день программа не считает.
▸ В последней записке Комиссар может перечислить свои проверки.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

ea7742168f7b9e0cca7ea94fa4a54ef2e6c2844ed7ecf69ceb81518e23d8aa20

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(12,'sent','<gmd.5f2cf237565e6aa872f05ac20608c681@example.org>','report',0,3,'pa3d0a5f6@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 1: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

Роли розданы, каждый получил свою личным письмом. Играем в мафию без личек. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 1 принимаются до 22:59:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 9 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис
▸ Вера
▸ Глеб

= Роли в игре =
▸ Босс
▸ Киллер
▸ Комиссар
▸ Мент
▸ Доктор
▸ Некромант
▸ Чиж × 3

= Настройки правил =
▸ Письмо, пришедшее ровно в срок, уже опоздало.
▸ Голосование закрытое: объявляется только приговор.
▸ Свой голос можно менять.
▸ Ник в голосе можно склонять; за ошибку в нём не наказывают.
▸ При равенстве голосов решает жребий.
▸ Допудара у мафии нет.
▸ О спасениях не объявляют.
▸ Роли выбывших мафов и маньяка раскрываются всегда, а роли мирных — если в игре нет ни допудара, ни Некроманта.
▸ Число сообщений за день программа не считает.
▸ В последней записке Комиссар может перечислить свои проверки.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

ea7742168f7b9e0cca7ea94fa4a54ef2e6c2844ed7ecf69ceb81518e23d8aa20

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(13,'sent','<gmd.74711e014a21ef5d29e7a692b880ff4f@example.org>','report',0,4,'p39f2a00c@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 1: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

Роли розданы, каждый получил свою личным письмом. Играем в мафию без личек. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 1 принимаются до 22:59:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 9 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис
▸ Вера
▸ Глеб

= Роли в игре =
▸ Босс
▸ Киллер
▸ Комиссар
▸ Мент
▸ Доктор
▸ Некромант
▸ Чиж × 3

= Настройки правил =
▸ Письмо, пришедшее ровно в срок, уже опоздало.
▸ Голосование закрытое: объявляется только приговор.
▸ Свой голос можно менять.
▸ Ник в голосе можно склонять; за ошибку в нём не наказывают.
▸ При равенстве голосов решает жребий.
▸ Допудара у мафии нет.
▸ О спасениях не объявляют.
▸ Роли выбывших мафов и маньяка раскрываются всегда, а роли мирных — если в игре нет ни допудара, ни Некроманта.
▸ Число сообщений за день программа не считает.
▸ В последней записке Комиссар может перечислить свои проверки.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

ea7742168f7b9e0cca7ea94fa4a54ef2e6c2844ed7ecf69ceb81518e23d8aa20

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(14,'sent','<gmd.ab440fe8b4b5448ef15668aad6519af5@example.org>','report',0,5,'p72394351@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 1: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

Роли розданы, каждый получил свою личным письмом. Играем в мафию без личек. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 1 принимаются до 22:59:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 9 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис
▸ Вера
▸ Глеб

= Роли в игре =
▸ Босс
▸ Киллер
▸ Комиссар
▸ Мент
▸ Доктор
▸ Некромант
▸ Чиж × 3

= Настройки правил =
▸ Письмо, пришедшее ровно в срок, уже опоздало.
▸ Голосование закрытое: объявляется только приговор.
▸ Свой голос можно менять.
▸ Ник в голосе можно склонять; за ошибку в нём не наказывают.
▸ При равенстве голосов решает жребий.
▸ Допудара у мафии нет.
▸ О спасениях не объявляют.
▸ Роли выбывших мафов и маньяка раскрываются всегда, а роли мирных — если в игре нет ни допудара, ни Некроманта.
▸ Число сообщений за день программа не считает.
▸ В последней записке Комиссар может перечислить свои проверки.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

ea7742168f7b9e0cca7ea94fa4a54ef2e6c2844ed7ecf69ceb81518e23d8aa20

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(15,'sent','<gmd.5666e60b5d766a8c9fb4edbdaa73774b@example.org>','report',0,6,'p44bc3950@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 1: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

Роли розданы, каждый получил свою личным письмом. Играем в мафию без личек. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 1 принимаются до 22:59:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 9 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис
▸ Вера
▸ Глеб

= Роли в игре =
▸ Босс
▸ Киллер
▸ Комиссар
▸ Мент
▸ Доктор
▸ Некромант
▸ Чиж × 3

= Настройки правил =
▸ Письмо, пришедшее ровно в срок, уже опоздало.
▸ Голосование закрытое: объявляется только приговор.
▸ Свой голос можно менять.
▸ Ник в голосе можно склонять; за ошибку в нём не наказывают.
▸ При равенстве голосов решает жребий.
▸ Допудара у мафии нет.
▸ О спасениях не объявляют.
▸ Роли выбывших мафов и маньяка раскрываются всегда, а роли мирных — если в игре нет ни допудара, ни Некроманта.
▸ Число сообщений за день программа не считает.
▸ В последней записке Комиссар может перечислить свои проверки.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

ea7742168f7b9e0cca7ea94fa4a54ef2e6c2844ed7ecf69ceb81518e23d8aa20

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(16,'sent','<gmd.5552bf1b87387720ba08873106f9e118@example.org>','report',0,7,'p4a4bfeec@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 1: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

Роли розданы, каждый получил свою личным письмом. Играем в мафию без личек. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 1 принимаются до 22:59:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 9 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис
▸ Вера
▸ Глеб

= Роли в игре =
▸ Босс
▸ Киллер
▸ Комиссар
▸ Мент
▸ Доктор
▸ Некромант
▸ Чиж × 3

= Настройки правил =
▸ Письмо, пришедшее ровно в срок, уже опоздало.
▸ Голосование закрытое: объявляется только приговор.
▸ Свой голос можно менять.
▸ Ник в голосе можно склонять; за ошибку в нём не наказывают.
▸ При равенстве голосов решает жребий.
▸ Допудара у мафии нет.
▸ О спасениях не объявляют.
▸ Роли выбывших мафов и маньяка раскрываются всегда, а роли мирных — если в игре нет ни допудара, ни Некроманта.
▸ Число сообщений за день программа не считает.
▸ В последней записке Комиссар может перечислить свои проверки.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

ea7742168f7b9e0cca7ea94fa4a54ef2e6c2844ed7ecf69ceb81518e23d8aa20

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(17,'sent','<gmd.5f1584e9517101d1e14406530c4a7786@example.org>','report',0,8,'p9023dd62@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 1: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

Роли розданы, каждый получил свою личным письмом. Играем в мафию без личек. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 1 принимаются до 22:59:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 9 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис
▸ Вера
▸ Глеб

= Роли в игре =
▸ Босс
▸ Киллер
▸ Комиссар
▸ Мент
▸ Доктор
▸ Некромант
▸ Чиж × 3

= Настройки правил =
▸ Письмо, пришедшее ровно в срок, уже опоздало.
▸ Голосование закрытое: объявляется только приговор.
▸ Свой голос можно менять.
▸ Ник в голосе можно склонять; за ошибку в нём не наказывают.
▸ При равенстве голосов решает жребий.
▸ Допудара у мафии нет.
▸ О спасениях не объявляют.
▸ Роли выбывших мафов и маньяка раскрываются всегда, а роли мирных — если в игре нет ни допудара, ни Некроманта.
▸ Число сообщений за день программа не считает.
▸ В последней записке Комиссар может перечислить свои проверки.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

ea7742168f7b9e0cca7ea94fa4a54ef2e6c2844ed7ecf69ceb81518e23d8aa20

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(18,'sent','<gmd.4bb4d1b0a9e695028e712f305e453056@example.org>','report',0,9,'pe4f5e6c4@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 1: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

Роли розданы, каждый получил свою личным письмом. Играем в мафию без личек. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 1 принимаются до 22:59:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 9 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис
▸ Вера
▸ Глеб

= Роли в игре =
▸ Босс
▸ Киллер
▸ Комиссар
▸ Мент
▸ Доктор
▸ Некромант
▸ Чиж × 3

= Настройки правил =
▸ Письмо, пришедшее ровно в срок, уже опоздало.
▸ Голосование закрытое: объявляется только приговор.
▸ Свой голос можно менять.
▸ Ник в голосе можно склонять; за ошибку в нём не наказывают.
▸ При равенстве голосов решает жребий.
▸ Допудара у мафии нет.
▸ О спасениях не объявляют.
▸ Роли выбывших мафов и маньяка раскрываются всегда, а роли мирных — если в игре нет ни допудара, ни Некроманта.
▸ Число сообщений за день программа не считает.
▸ В последней записке Комиссар может перечислить свои проверки.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

ea7742168f7b9e0cca7ea94fa4a54ef2e6c2844ed7ecf69ceb81518e23d8aa20

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(19,'sent','<gmd.25bb874795f3874341a33c52eaddbdf3@example.org>','report',0,10,'p10a92399@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 1: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

Роли розданы, каждый получил свою личным письмом. Играем в мафию без личек. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 1 принимаются до 22:59:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 9 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис
▸ Вера
▸ Глеб

= Роли в игре =
▸ Босс
▸ Киллер
▸ Комиссар
▸ Мент
▸ Доктор
▸ Некромант
▸ Чиж × 3

= Настройки правил =
▸ Письмо, пришедшее ровно в срок, уже опоздало.
▸ Голосование закрытое: объявляется только приговор.
▸ Свой голос можно менять.
▸ Ник в голосе можно склонять; за ошибку в нём не наказывают.
▸ При равенстве голосов решает жребий.
▸ Допудара у мафии нет.
▸ О спасениях не объявляют.
▸ Роли выбывших мафов и маньяка раскрываются всегда, а роли мирных — если в игре нет ни допудара, ни Некроманта.
▸ Число сообщений за день программа не считает.
▸ В последней записке Комиссар может перечислить свои проверки.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

ea7742168f7b9e0cca7ea94fa4a54ef2e6c2844ed7ecf69ceb81518e23d8aa20

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(20,'sent','<gmd.654f7c7f4fc21781b80c85a9fb3de45a@example.org>','forum',0,1,'host@example.org',NULL,1,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 1: текст для форума','','','[]');
INSERT INTO "outgoing" VALUES(21,'sent','<gmd.16914c70cc767f77d8de015af5b6e8d6@example.org>','summary',0,1,'host@example.org',0,1,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Секретно: раздача','','','[]');
INSERT INTO "outgoing" VALUES(22,'sent','<gmd.2385ea065a627a4bf314a0c5c1bcccce@example.org>','receipt',1,2,'pb3147935@example.org',0,1,0,'[1]','<1.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(23,'sent','<gmd.c0b27f82e0777db10974d38faceda3a9@example.org>','receipt',1,3,'pa3d0a5f6@example.org',0,1,0,'[2]','<2.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(24,'sent','<gmd.08319b7e7b7fb6d029dec66b8fb6b52d@example.org>','receipt',1,4,'p39f2a00c@example.org',0,1,0,'[3]','<3.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(25,'sent','<gmd.7a54d76987048339b0006f96302b3442@example.org>','receipt',1,5,'p72394351@example.org',0,1,0,'[4]','<4.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(26,'sent','<gmd.3d1985f928fc0b4ddc798e2bad6cbeb3@example.org>','receipt',1,6,'p44bc3950@example.org',0,1,0,'[5]','<5.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(27,'sent','<gmd.b4957e0b951899c0b723cc87516d979f@example.org>','receipt',1,7,'p4a4bfeec@example.org',0,1,0,'[6]','<6.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(28,'sent','<gmd.c846d6708b516d8520167a1b1eac0ceb@example.org>','receipt',1,8,'p9023dd62@example.org',0,1,0,'[7]','<7.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(29,'sent','<gmd.4514bcb026724bf5ebf312ba47373fb6@example.org>','receipt',1,9,'pe4f5e6c4@example.org',0,1,0,'[8]','<8.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(30,'sent','<gmd.b551a471fce30b0707f66814daf42586@example.org>','receipt',1,10,'p10a92399@example.org',0,1,0,'[9]','<9.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(31,'sent','<gmd.9abec3038f329c3c6425af84c8be38ff@example.org>','receipt',1,3,'pa3d0a5f6@example.org',0,1,0,'[10]','<10.g@phone.example>','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(32,'sent','<gmd.c13279abb637a2933f4dfd9eb292d0c1@example.org>','receipt',1,4,'p39f2a00c@example.org',0,1,0,'[11]','<11.g@phone.example>','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(33,'sent','<gmd.36866d728002bf3fefe0ac3f08269e1e@example.org>','receipt',1,5,'p72394351@example.org',0,1,0,'[12]','<12.g@phone.example>','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(34,'sent','<gmd.bb7790a14b04779e77c98238fe3c0284@example.org>','receipt',1,7,'p4a4bfeec@example.org',0,1,0,'[13]','<13.g@phone.example>','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(35,'sent','<gmd.db71398c8c4d38f59aed955162e250de@example.org>','notice',2,2,'pb3147935@example.org',0,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Личное письмо','','','[]');
INSERT INTO "outgoing" VALUES(36,'sent','<gmd.ebecffc302a48376bdb6f58ca11f23f9@example.org>','digest',2,2,'pb3147935@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(37,'sent','<gmd.64fa44d3a179105159a30f3eb5c1a2f1@example.org>','digest',2,3,'pa3d0a5f6@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(38,'sent','<gmd.30b7f1500e1e9743c303c9af99bb97d2@example.org>','digest',2,4,'p39f2a00c@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(39,'sent','<gmd.89edfcf0461782f74c6f222667645698@example.org>','digest',2,5,'p72394351@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(40,'sent','<gmd.2631c99bec6ee2dc38e5ac0875195ceb@example.org>','digest',2,6,'p44bc3950@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(41,'sent','<gmd.66fc3c5fa90ba62ffb117e252164e6b8@example.org>','digest',2,7,'p4a4bfeec@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(42,'sent','<gmd.aca2118869ef79dc27cbef288b0b3683@example.org>','digest',2,8,'p9023dd62@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(43,'sent','<gmd.b4c4b80719bc291b37f4531175a18314@example.org>','digest',2,9,'pe4f5e6c4@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(44,'sent','<gmd.aa209d23536a73689f0b97b96f58e8d0@example.org>','digest',2,10,'p10a92399@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(45,'sent','<gmd.66ff26c76a22ccdf273e609a47fede54@example.org>','digest',2,1,'host@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(46,'sent','<gmd.16f2558f3cff48052338d5346b97792f@example.org>','announcement',0,2,'pb3147935@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(47,'sent','<gmd.91f170f4ce100362ea6f1fae792dbbf8@example.org>','announcement',0,3,'pa3d0a5f6@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(48,'sent','<gmd.bf676732b2033632742cb906eede75f3@example.org>','announcement',0,4,'p39f2a00c@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(49,'sent','<gmd.fa8ecbe38659476ea9ad76fb5cda4604@example.org>','announcement',0,5,'p72394351@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(50,'sent','<gmd.0e19fef14c2b28772c92edf0a8eaa84e@example.org>','announcement',0,6,'p44bc3950@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(51,'sent','<gmd.ca96bbcf98f7d442b7309b4c13b17b83@example.org>','announcement',0,7,'p4a4bfeec@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(52,'sent','<gmd.724ad21f9b102862e70ff8c92b54ba69@example.org>','announcement',0,8,'p9023dd62@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(53,'sent','<gmd.ff097305c9ec168c6b9347809bdbdbb7@example.org>','announcement',0,9,'pe4f5e6c4@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(54,'sent','<gmd.cd76eedb831543312c4a3278558f9509@example.org>','announcement',0,10,'p10a92399@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(55,'sent','<gmd.7af665f3d396cbb8ca0460a95e382478@example.org>','announcement',0,1,'host@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(56,'sent','<gmd.8257b0de90d5fa47f6343a64976c08ba@example.org>','notice',0,7,'p4a4bfeec@example.org',0,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Личное письмо','','','[]');
INSERT INTO "outgoing" VALUES(57,'sent','<gmd.6c2ed601b0d2c2c95e4f739294ab968f@example.org>','announcement',0,2,'pb3147935@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(58,'sent','<gmd.f8576197b407a10e535bbd6b11b700e2@example.org>','announcement',0,3,'pa3d0a5f6@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(59,'sent','<gmd.b9f1e2996654c5583f71a44ec5f8de32@example.org>','announcement',0,4,'p39f2a00c@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(60,'sent','<gmd.096bc4636398362782109a3ede5c50f7@example.org>','announcement',0,5,'p72394351@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(61,'sent','<gmd.e7d8265e818889effcb803ba1a5826dc@example.org>','announcement',0,6,'p44bc3950@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(62,'sent','<gmd.f949d61c38ea465c957ac226dcad73fb@example.org>','announcement',0,7,'p4a4bfeec@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(63,'sent','<gmd.014220b7ee176fc8327f2b8fc5f41f80@example.org>','announcement',0,8,'p9023dd62@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(64,'sent','<gmd.ca783c8737f067b21fc349aab40124dd@example.org>','announcement',0,9,'pe4f5e6c4@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(65,'sent','<gmd.032739333e377770dba6aa628a4f5197@example.org>','announcement',0,10,'p10a92399@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(66,'sent','<gmd.4f64d2bcc7dadcf8cf5d49ab432536dc@example.org>','announcement',0,1,'host@example.org',NULL,1,0,'[]','','2027-02-01 09:00:02.000000',NULL,1,NULL,'2027-02-01 09:00:02.000000','','[mafia] Объявление для всех','','','[]');
INSERT INTO "outgoing" VALUES(67,'sent','<gmd.5c0f5d1e85063f5e0b2f314dc52e7f37@example.org>','summary',0,1,'host@example.org',0,1,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Секретно: сводка ночи 1','','','[]');
INSERT INTO "outgoing" VALUES(68,'sent','<gmd.593fc18697e0ef58fe51393793faeee2@example.org>','morning',0,2,'pb3147935@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 1 позади','','','[]');
INSERT INTO "outgoing" VALUES(69,'sent','<gmd.c380cbe7f26d1d05b7a4335ffcf07541@example.org>','morning',0,3,'pa3d0a5f6@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 1 позади','','','[]');
INSERT INTO "outgoing" VALUES(70,'sent','<gmd.36c2dad07572169e1433c76bbdcca182@example.org>','morning',0,4,'p39f2a00c@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 1 позади','','','[]');
INSERT INTO "outgoing" VALUES(71,'sent','<gmd.16bde17972bcbc479f2dae52e0bbbf59@example.org>','morning',0,5,'p72394351@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 1 позади','','','[]');
INSERT INTO "outgoing" VALUES(72,'sent','<gmd.ae44b88c7e93087d42d0feae5bf26a56@example.org>','morning',0,6,'p44bc3950@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 1 позади','','','[]');
INSERT INTO "outgoing" VALUES(73,'sent','<gmd.4f8293fa0aad210c737b0a2697182e68@example.org>','morning',0,7,'p4a4bfeec@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 1 позади','','','[]');
INSERT INTO "outgoing" VALUES(74,'sent','<gmd.b49ca9b88101e2d25be1e24223ed2404@example.org>','morning',0,8,'p9023dd62@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 1 позади','','','[]');
INSERT INTO "outgoing" VALUES(75,'sent','<gmd.38f8afcf8ec008839d7c41307a410a59@example.org>','morning',0,9,'pe4f5e6c4@example.org',0,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 1 позади','','','[]');
INSERT INTO "outgoing" VALUES(76,'sent','<gmd.901739e820118dac367556e5a289c391@example.org>','morning',0,10,'p10a92399@example.org',0,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 1 позади','','','[]');
INSERT INTO "outgoing" VALUES(77,'sent','<gmd.3a220ec5043e0e7585fefa4d3014725c@example.org>','report',0,2,'pb3147935@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 2: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 2 ==

= Итоги ночи 1 =
▸ Вера (мирный житель) выбывает из игры. Причина — приговор общего голосования.
▸ Глеб (мирный житель) выбывает из игры. Причина — нападение мафии.

= Общее голосование =
▸ Город выносит приговор: Вера.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис

Ходы дня 2 принимаются до 22:59:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(78,'sent','<gmd.81f61a346066b660472729ad19762141@example.org>','report',0,3,'pa3d0a5f6@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 2: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 2 ==

= Итоги ночи 1 =
▸ Вера (мирный житель) выбывает из игры. Причина — приговор общего голосования.
▸ Глеб (мирный житель) выбывает из игры. Причина — нападение мафии.

= Общее голосование =
▸ Город выносит приговор: Вера.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис

Ходы дня 2 принимаются до 22:59:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(79,'sent','<gmd.5a1dcfeecfd6ba93dcd4b56442cbda52@example.org>','report',0,4,'p39f2a00c@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 2: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 2 ==

= Итоги ночи 1 =
▸ Вера (мирный житель) выбывает из игры. Причина — приговор общего голосования.
▸ Глеб (мирный житель) выбывает из игры. Причина — нападение мафии.

= Общее голосование =
▸ Город выносит приговор: Вера.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис

Ходы дня 2 принимаются до 22:59:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(80,'sent','<gmd.a26bbf1d0d59d4e594af71cd5ab1f602@example.org>','report',0,5,'p72394351@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 2: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 2 ==

= Итоги ночи 1 =
▸ Вера (мирный житель) выбывает из игры. Причина — приговор общего голосования.
▸ Глеб (мирный житель) выбывает из игры. Причина — нападение мафии.

= Общее голосование =
▸ Город выносит приговор: Вера.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис

Ходы дня 2 принимаются до 22:59:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(81,'sent','<gmd.d3f777bb95639464644cab3183a512da@example.org>','report',0,6,'p44bc3950@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 2: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 2 ==

= Итоги ночи 1 =
▸ Вера (мирный житель) выбывает из игры. Причина — приговор общего голосования.
▸ Глеб (мирный житель) выбывает из игры. Причина — нападение мафии.

= Общее голосование =
▸ Город выносит приговор: Вера.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис

Ходы дня 2 принимаются до 22:59:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(82,'sent','<gmd.66d2added7b67c716a69811aca2bbc80@example.org>','report',0,7,'p4a4bfeec@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 2: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 2 ==

= Итоги ночи 1 =
▸ Вера (мирный житель) выбывает из игры. Причина — приговор общего голосования.
▸ Глеб (мирный житель) выбывает из игры. Причина — нападение мафии.

= Общее голосование =
▸ Город выносит приговор: Вера.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис

Ходы дня 2 принимаются до 22:59:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(83,'sent','<gmd.22c06a4335272c7412006d0356c66b55@example.org>','report',0,8,'p9023dd62@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 2: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 2 ==

= Итоги ночи 1 =
▸ Вера (мирный житель) выбывает из игры. Причина — приговор общего голосования.
▸ Глеб (мирный житель) выбывает из игры. Причина — нападение мафии.

= Общее голосование =
▸ Город выносит приговор: Вера.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис

Ходы дня 2 принимаются до 22:59:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(84,'sent','<gmd.af5ccd516cd341add23f7cf1fe0e1e84@example.org>','report',0,9,'pe4f5e6c4@example.org',NULL,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 2: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 2 ==

= Итоги ночи 1 =
▸ Вера (мирный житель) выбывает из игры. Причина — приговор общего голосования.
▸ Глеб (мирный житель) выбывает из игры. Причина — нападение мафии.

= Общее голосование =
▸ Город выносит приговор: Вера.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис

Ходы дня 2 принимаются до 22:59:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(85,'sent','<gmd.03e9517f8599665b9efd67995f2afc40@example.org>','report',0,10,'p10a92399@example.org',NULL,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 2: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 2 ==

= Итоги ночи 1 =
▸ Вера (мирный житель) выбывает из игры. Причина — приговор общего голосования.
▸ Глеб (мирный житель) выбывает из игры. Причина — нападение мафии.

= Общее голосование =
▸ Город выносит приговор: Вера.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Рысь
▸ Маша
▸ Лев
▸ Кот
▸ Борис

Ходы дня 2 принимаются до 22:59:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(86,'sent','<gmd.f9f44fd80308804dd274ad690d90f5e6@example.org>','forum',0,1,'host@example.org',NULL,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 2: текст для форума','','','[]');
INSERT INTO "outgoing" VALUES(87,'sent','<gmd.4cdd4deb4334c48440fbd4bb7dd81715@example.org>','receipt',1,2,'pb3147935@example.org',0,2,0,'[14]','<14.g@phone.example>','2027-02-02 09:00:01.000000',NULL,1,NULL,'2027-02-02 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(88,'sent','<gmd.90ac114959be11d2befcfa2439a10e78@example.org>','receipt',1,7,'p4a4bfeec@example.org',0,2,0,'[15]','<15.g@phone.example>','2027-02-02 09:00:01.000000',NULL,1,NULL,'2027-02-02 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(89,'waiting','<gmd.44cbcee60cb5a532fb4f6186ab61b749@example.org>','receipt',1,5,'p72394351@example.org',0,2,0,'[16]','<16.g@phone.example>','2027-02-02 09:00:02.000000',NULL,1,NULL,NULL,'SMTP server 127.0.0.1:41333: Connection unexpectedly closed','[mafia] Квитанция','◆ gmd · Братва и кольцо

Личное письмо. Не пересылайте его и не показывайте другим игрокам: в нём могут быть сведения, которые должны знать только вы.

= Ваше письмо получено 2 февраля в 12:00:01 =
▸ Засчитано — «Лечение: Кот».

= Ваши ходы на день 2 =
▸ Лечение: Кот

Не хватает — «голос».

Пока вы не проголосовали, ваш статусный ход не действует.

Пропуск будет засчитан как голос против себя и оставит вас без статусного хода. Второй пропуск за игру — автокил.

Ходы дня 2 принимаются до 22:59:59 включительно: вторник, 2 февраля (Москва, UTC+3).

Если это писали не вы, ответьте «не я».

◇ gmd
','<!DOCTYPE html>
<html lang="ru"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>[mafia] Квитанция</title></head><body><div style="max-width:600px;margin:0 auto;padding:4px 8px;font:16px/1.45 sans-serif;overflow-wrap:anywhere">
<div style="margin:12px 0;font-size:13px;color:#6b6b6b">◆ gmd · Братва и кольцо</div>
<div style="margin:12px 0;font-size:13px;color:#6b6b6b">Личное письмо. Не пересылайте его и не показывайте другим игрокам: в нём могут быть сведения, которые должны знать только вы.</div>
<div style="font-size:17px;font-weight:bold;margin:20px 0 6px;color:#8a1c1c">Ваше письмо получено 2 февраля в 12:00:01</div>
<div style="margin:4px 0;padding-left:16px;text-indent:-16px">▸ Засчитано — <b>«Лечение: Кот»</b>.</div>
<div style="font-size:17px;font-weight:bold;margin:20px 0 6px;color:#8a1c1c">Ваши ходы на день 2</div>
<div style="margin:4px 0;padding-left:16px;text-indent:-16px">▸ Лечение: Кот</div>
<div style="margin:10px 0">Не хватает — <b>«голос»</b>.</div>
<div style="margin:10px 0"><b>Пока вы не проголосовали, ваш статусный ход не действует.</b></div>
<div style="margin:10px 0"><b>Пропуск будет засчитан как голос против себя и оставит вас без статусного хода. Второй пропуск за игру — автокил.</b></div>
<div style="margin:10px 0">Ходы дня 2 принимаются до <b>22:59:59</b> включительно: вторник, 2 февраля (Москва, UTC+3).</div>
<div style="margin:12px 0;font-size:13px;color:#6b6b6b">Если это писали не вы, ответьте «не я».</div>
<div style="margin:12px 0;font-size:13px;color:#6b6b6b">◇ gmd</div>
</div></body></html>
','[]');
CREATE TABLE person (
	id INTEGER NOT NULL, 
	standing VARCHAR(20) NOT NULL, 
	address VARCHAR NOT NULL, 
	more_addresses JSON NOT NULL, 
	nick VARCHAR NOT NULL, 
	former_nick VARCHAR NOT NULL, 
	persona VARCHAR NOT NULL, 
	forms JSON NOT NULL, 
	listed BOOLEAN NOT NULL, 
	key_epoch INTEGER NOT NULL, 
	needs_key BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "person" VALUES(1,'host','host@example.org','[]','','','','{}',0,0,0);
INSERT INTO "person" VALUES(2,'seated','pb3147935@example.org','[]','Лютик','','','{"Лютик": ["лютика", "лютику", "лютиком", "лютике"]}',1,0,0);
INSERT INTO "person" VALUES(3,'seated','pa3d0a5f6@example.org','[]','Заяц','','','{"Заяц": ["зайца", "зайцу", "зайцем", "зайце"]}',1,0,0);
INSERT INTO "person" VALUES(4,'seated','p39f2a00c@example.org','[]','Рысь','','','{"Рысь": ["рыси", "рысью"]}',1,0,0);
INSERT INTO "person" VALUES(5,'seated','p72394351@example.org','[]','Маша','','','{"Маша": ["маши", "маше", "машу", "машей"]}',1,0,0);
INSERT INTO "person" VALUES(6,'seated','p44bc3950@example.org','[]','Лев','','','{"Лев": ["льва", "льву", "львом", "льве", "лева", "леву", "левом", "леве"]}',1,0,0);
INSERT INTO "person" VALUES(7,'seated','p4a4bfeec@example.org','[]','Кот','','','{"Кот": ["кота", "коту", "котом", "коте"]}',1,0,0);
INSERT INTO "person" VALUES(8,'seated','p9023dd62@example.org','[]','Борис','','','{"Борис": ["бориса", "борису", "борисом", "борисе"]}',1,0,0);
INSERT INTO "person" VALUES(9,'seated','pe4f5e6c4@example.org','[]','Вера','','','{"Вера": ["веры", "вере", "веру", "верой"]}',1,0,0);
INSERT INTO "person" VALUES(10,'seated','p10a92399@example.org','[]','Глеб','','','{"Глеб": ["глеба", "глебу", "глебом", "глебе"]}',1,0,0);
CREATE TABLE post (
	id INTEGER NOT NULL, 
	topic VARCHAR(20) NOT NULL, 
	day_id INTEGER, 
	letter_id INTEGER, 
	at DATETIME NOT NULL, 
	nick VARCHAR NOT NULL, 
	clan VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	waiting BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id)
);
INSERT INTO "post" VALUES(1,'clan',1,10,'2027-02-01 09:00:01.000000','Заяц','mafia','сегодня Глеб',0);
INSERT INTO "post" VALUES(2,'table',1,13,'2027-02-01 09:00:01.000000','Кот','','я мирный',0);
CREATE TABLE question (
	id INTEGER NOT NULL, 
	about VARCHAR(20) NOT NULL, 
	person_id INTEGER NOT NULL, 
	day_id INTEGER, 
	letter_id INTEGER, 
	at DATETIME NOT NULL, 
	line VARCHAR NOT NULL, 
	verb VARCHAR NOT NULL, 
	orders JSON NOT NULL, 
	code VARCHAR NOT NULL, 
	open BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id), 
	FOREIGN KEY(person_id) REFERENCES person (id)
);
INSERT INTO "question" VALUES(1,'doubt',7,2,15,'2027-02-02 09:00:00.000000','Голос: Лютек','vote','[{"verb": "vote", "target": "Лютик", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}]','',1);
CREATE TABLE verdict (
	letter_id INTEGER NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	fate VARCHAR(20) NOT NULL, 
	person_id INTEGER, 
	day_id INTEGER, 
	proven BOOLEAN NOT NULL, 
	excerpt VARCHAR NOT NULL, 
	PRIMARY KEY (letter_id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id), 
	FOREIGN KEY(person_id) REFERENCES person (id)
);
INSERT INTO "verdict" VALUES(1,'b570458431d0679d4572e2d157f0ae448ea9508a8bc6900df6c38f21838ed6f7','counted',2,1,0,'Голос: Вера');
INSERT INTO "verdict" VALUES(2,'5420b231df1c80d64d288253f7f356b0ed91750bfc116629727274c8d9f1ae94','counted',3,1,0,'Голос: Вера');
INSERT INTO "verdict" VALUES(3,'c90011a2c0089cc39474dc2598713b5c1edee6dd332ce4f2c82c4006ab03309e','counted',4,1,0,'Голос: Вера');
INSERT INTO "verdict" VALUES(4,'82adc8a3a37f5368e7c2d8e1ca35b41903a5c675ff7405844708d0ddae603c22','counted',5,1,0,'Голос: Вера');
INSERT INTO "verdict" VALUES(5,'ed3ddf9977895218093c26c8bba6ae2200616001b4b3b0f2c5c356cbbf0678c8','counted',6,1,0,'Голос: Вера');
INSERT INTO "verdict" VALUES(6,'f21e1150e6a89219f9d32decab8bc859275584b7442319f96ce09a4d7c40f6b1','counted',7,1,0,'Голос: Вера');
INSERT INTO "verdict" VALUES(7,'9222c28235ef2b83504a9b2a7ad4188f34886f7a2503973b351278afa3bedc7a','counted',8,1,0,'Голос: Вера');
INSERT INTO "verdict" VALUES(8,'92b10ebdbdbbd2ede15973344a5095c3dc41c5c5e475fa42300ada0485d4ccab','counted',9,1,0,'Голос: Кот');
INSERT INTO "verdict" VALUES(9,'b8176178e502a8bd91d0837eb0dd46670be2df4f7e29ff9f2988fe8886fea6c2','counted',10,1,0,'Голос: Вера');
INSERT INTO "verdict" VALUES(10,'4029ab620dde71b4433603bfd319332ef47ae516d2af70faf52bd16e4967bf36','counted',3,1,0,'Убийство: Глеб
клану: сегодня Глеб');
INSERT INTO "verdict" VALUES(11,'83f76375bad4e40f145fb96180fd80092482a6d560c1f0c94243b80671650a18','counted',4,1,0,'Проверка: Заяц');
INSERT INTO "verdict" VALUES(12,'866da34e5555a90d164536d48ae20674d69a7211b73e2be83fffa0c700c583d6','counted',5,1,0,'лечу Бориса');
INSERT INTO "verdict" VALUES(13,'7d0cf51f3cbab7ab28b53142fe69dd82f770d144d3908eead2950cfc4aec0af3','answered',7,1,0,'всем: я мирный');
INSERT INTO "verdict" VALUES(14,'a69afa184679c8e8dfe3bdb2c01be495b9e4368919437de84ca8c31042306549','counted',2,2,0,'Голос: Борис');
INSERT INTO "verdict" VALUES(15,'289fb229fbd41e12f963fdb7959df0c10a912f14775dd125fcca3e96e5c2bbe1','counted',7,2,0,'Голос: Лютек');
INSERT INTO "verdict" VALUES(16,'58df39ed86b7a05fe2d200333823513ced3aaadb3bc54442ce4d015aa7fd51a4','counted',5,2,0,'лечу Кота');
CREATE INDEX ix_incoming_is_read ON incoming (is_read);
CREATE INDEX ix_move_day_id ON move (day_id);
CREATE INDEX ix_night_day_id ON night (day_id);
CREATE INDEX ix_outgoing_created_at ON outgoing (created_at);
CREATE INDEX ix_outgoing_day_id ON outgoing (day_id);
CREATE INDEX ix_outgoing_person_id ON outgoing (person_id);
CREATE INDEX ix_outgoing_sent_at ON outgoing (sent_at);
CREATE INDEX ix_outgoing_state ON outgoing (state);
CREATE INDEX ix_post_waiting ON post (waiting);
CREATE INDEX ix_question_day_id ON question (day_id);
CREATE INDEX ix_verdict_day_id ON verdict (day_id);
CREATE INDEX ix_verdict_fingerprint ON verdict (fingerprint);
CREATE TRIGGER move_no_update BEFORE UPDATE ON move BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER move_no_delete BEFORE DELETE ON move BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER night_no_update BEFORE UPDATE ON night BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER night_no_delete BEFORE DELETE ON night BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER host_act_no_update BEFORE UPDATE ON host_act BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER host_act_no_delete BEFORE DELETE ON host_act BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
COMMIT;
