-- A game written in format 0001, with the bodies of its sent letters left out. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "bequest" VALUES(1,'p9023dd62@example.org','ban',0);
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
INSERT INTO "day" VALUES(1,0,'{"day": 0, "players": {"\u041b\u044e\u0442\u0438\u043a": {"nick": "\u041b\u044e\u0442\u0438\u043a", "role": "don", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "\u0417\u0430\u044f\u0446": {"nick": "\u0417\u0430\u044f\u0446", "role": "killer", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "\u041b\u0435\u0432": {"nick": "\u041b\u0435\u0432", "role": "artist", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "\u0420\u044b\u0441\u044c": {"nick": "\u0420\u044b\u0441\u044c", "role": "commissar", "side": "town", "clan": null, "items": ["shoot", "vest"], "causes": [], "warnings": 0}, "\u041c\u0430\u0448\u0430": {"nick": "\u041c\u0430\u0448\u0430", "role": "doctor", "side": "town", "clan": null, "items": ["poison"], "causes": [], "warnings": 0}, "\u041a\u043e\u0442": {"nick": "\u041a\u043e\u0442", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "\u0411\u043e\u0440\u0438\u0441": {"nick": "\u0411\u043e\u0440\u0438\u0441", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "\u0412\u0435\u0440\u0430": {"nick": "\u0412\u0435\u0440\u0430", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}}, "dealt": [{"role": "don", "clan": "red"}, {"role": "killer", "clan": "red"}, {"role": "artist", "clan": "red"}, {"role": "commissar", "clan": null}, {"role": "doctor", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "banned": {}, "checked": [], "ill": []}','2027-02-01 09:00:00.000000',NULL,'2027-02-01 20:00:00.000000','2027-02-01 20:01:00.000000','2027-02-01 09:00:00.000000',0,0,'2027-02-01 20:05:00.000000',0);
INSERT INTO "day" VALUES(2,1,'{"day": 1, "players": {"\u041b\u044e\u0442\u0438\u043a": {"nick": "\u041b\u044e\u0442\u0438\u043a", "role": "don", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "\u0417\u0430\u044f\u0446": {"nick": "\u0417\u0430\u044f\u0446", "role": "killer", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "\u041b\u0435\u0432": {"nick": "\u041b\u0435\u0432", "role": "artist", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "\u0420\u044b\u0441\u044c": {"nick": "\u0420\u044b\u0441\u044c", "role": "commissar", "side": "town", "clan": null, "items": ["shoot", "vest"], "causes": [], "warnings": 0}, "\u041c\u0430\u0448\u0430": {"nick": "\u041c\u0430\u0448\u0430", "role": "doctor", "side": "town", "clan": null, "items": ["poison"], "causes": [], "warnings": 0}, "\u041a\u043e\u0442": {"nick": "\u041a\u043e\u0442", "role": "civilian", "side": "town", "clan": null, "items": ["medkit"], "causes": [], "warnings": 0}, "\u0411\u043e\u0440\u0438\u0441": {"nick": "\u0411\u043e\u0440\u0438\u0441", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "\u0412\u0435\u0440\u0430": {"nick": "\u0412\u0435\u0440\u0430", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": ["clan_kill"], "warnings": 0}}, "dealt": [{"role": "don", "clan": "red"}, {"role": "killer", "clan": "red"}, {"role": "artist", "clan": "red"}, {"role": "commissar", "clan": null}, {"role": "doctor", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "banned": {}, "checked": [["\u0420\u044b\u0441\u044c", "\u0417\u0430\u044f\u0446"]], "ill": []}','2027-02-01 20:05:00.000000','2027-02-01 20:00:00.000000','2027-02-02 20:00:00.000000','2027-02-02 20:01:00.000000','2027-02-01 20:05:00.000000',0,0,NULL,0);
CREATE TABLE folder_cursor (
	folder VARCHAR NOT NULL, 
	validity INTEGER NOT NULL, 
	uid INTEGER NOT NULL, 
	PRIMARY KEY (folder)
);
INSERT INTO "folder_cursor" VALUES('INBOX',1941621400,104);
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
INSERT INTO "game" VALUES(1,'2027-02-01 09:00:00.000000','sample','sample','sample',1,0,'{"game.ruleset": "classic", "game.tag": "mafia", "game.roles": [], "rules": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "players": {"\u041b\u044e\u0442\u0438\u043a": {"nick": "\u041b\u044e\u0442\u0438\u043a", "address": "pb3147935@example.org", "persona": "", "role": "don red", "bonuses": []}, "\u0417\u0430\u044f\u0446": {"nick": "\u0417\u0430\u044f\u0446", "address": "pa3d0a5f6@example.org", "persona": "", "role": "killer red", "bonuses": []}, "\u041b\u0435\u0432": {"nick": "\u041b\u0435\u0432", "address": "p44bc3950@example.org", "persona": "", "role": "artist red", "bonuses": []}, "\u0420\u044b\u0441\u044c": {"nick": "\u0420\u044b\u0441\u044c", "address": "p39f2a00c@example.org", "persona": "", "role": "commissar", "bonuses": []}, "\u041c\u0430\u0448\u0430": {"nick": "\u041c\u0430\u0448\u0430", "address": "p72394351@example.org", "persona": "", "role": "doctor", "bonuses": []}, "\u041a\u043e\u0442": {"nick": "\u041a\u043e\u0442", "address": "p4a4bfeec@example.org", "persona": "", "role": "civilian", "bonuses": []}, "\u0411\u043e\u0440\u0438\u0441": {"nick": "\u0411\u043e\u0440\u0438\u0441", "address": "p9023dd62@example.org", "persona": "", "role": "civilian", "bonuses": []}, "\u0412\u0435\u0440\u0430": {"nick": "\u0412\u0435\u0440\u0430", "address": "pe4f5e6c4@example.org", "persona": "", "role": "civilian", "bonuses": []}}}','{"salt": "sample", "seed": "sample", "ruleset": "classic", "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "hands": [{"nick": "\u041b\u044e\u0442\u0438\u043a", "card": "don red", "pinned": true, "bonuses": []}, {"nick": "\u0417\u0430\u044f\u0446", "card": "killer red", "pinned": true, "bonuses": []}, {"nick": "\u041b\u0435\u0432", "card": "artist red", "pinned": true, "bonuses": []}, {"nick": "\u0420\u044b\u0441\u044c", "card": "commissar", "pinned": true, "bonuses": []}, {"nick": "\u041c\u0430\u0448\u0430", "card": "doctor", "pinned": true, "bonuses": []}, {"nick": "\u041a\u043e\u0442", "card": "civilian", "pinned": true, "bonuses": []}, {"nick": "\u0411\u043e\u0440\u0438\u0441", "card": "civilian", "pinned": true, "bonuses": []}, {"nick": "\u0412\u0435\u0440\u0430", "card": "civilian", "pinned": true, "bonuses": []}]}','[]',NULL,NULL,'[]',NULL,0,'',NULL,NULL,0,NULL,'');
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
INSERT INTO "host_act" VALUES(1,'2027-02-01 09:00:01.000000',1,0,'grant','Кот аптечка','Кот','done');
INSERT INTO "host_act" VALUES(2,'2027-02-01 09:00:01.000000',1,0,'ban','Борис','Борис','done');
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
INSERT INTO "incoming" VALUES(1,1,'INBOX',1941621400,101,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20706233313437393335406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E43623059375267744334304C6F3D3F3D0A4D6573736167652D49443A203C312E674070686F6E652E6578616D706C653E0A0A304B505173644334304C6E5267644743304C4C51766A6F67304A4C5174644741304C414B304C725175394377304C3352677A6F67304C2F52674E4334304C4C51746447430A');
INSERT INTO "incoming" VALUES(2,1,'INBOX',1941621400,102,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703339663261303063406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4367305976526764474D3F3D0A4D6573736167652D49443A203C322E674070686F6E652E6578616D706C653E0A0A304A2F52674E432B304C4C5174644741304C725173446F67304A6651734E47503059593D0A');
INSERT INTO "incoming" VALUES(3,1,'INBOX',1941621400,103,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703461346266656563406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4361304C375267673D3D3F3D0A4D6573736167652D49443A203C332E674070686F6E652E6578616D706C653E0A0A304A7651754E433930596336494E43623059375267744331304C6F3D0A');
INSERT INTO "incoming" VALUES(4,1,'INBOX',1941621400,104,'2027-02-01 21:05:01.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20706233313437393335406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E43623059375267744334304C6F3D3F3D0A4D6573736167652D49443A203C342E674070686F6E652E6578616D706C653E0A0A304B505173644334304C6E5267644743304C4C51766A6F67304A485176744741304C6A5267513D3D0A');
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
INSERT INTO "move" VALUES(1,1,'2027-02-01 09:00:00.000000','Лютик','{"type": "Order", "verb": "kill", "target": "\u0412\u0435\u0440\u0430", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}',0,1,0);
INSERT INTO "move" VALUES(2,1,'2027-02-01 09:00:00.000000','Рысь','{"type": "Order", "verb": "check", "target": "\u0417\u0430\u044f\u0446", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}',0,2,0);
INSERT INTO "move" VALUES(3,1,'2027-02-01 09:00:01.000000','','{"type": "Grant", "nick": "\u041a\u043e\u0442", "item": "medkit"}',1,NULL,1);
INSERT INTO "move" VALUES(4,2,'2027-02-01 21:05:01.000000','Лютик','{"type": "Order", "verb": "kill", "target": "\u0411\u043e\u0440\u0438\u0441", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}',0,4,0);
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
INSERT INTO "night" VALUES(1,1,'2027-02-01 20:05:00.000000',1,3,'[{"type": "TeamOrderChosen", "ruling": "C7", "audience": {"scope": "host", "name": ""}, "clan": "red", "sender": "\u041b\u044e\u0442\u0438\u043a", "order": {"verb": "kill", "target": "\u0412\u0435\u0440\u0430", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}}, {"type": "Beaten", "ruling": "C11", "audience": {"scope": "all", "name": ""}, "nicks": []}, {"type": "Hit", "ruling": "C15", "audience": {"scope": "host", "name": ""}, "attacker": "\u041b\u044e\u0442\u0438\u043a", "target": "\u0412\u0435\u0440\u0430", "cause": "clan_kill"}, {"type": "Tallied", "ruling": "C23", "audience": {"scope": "all", "name": ""}, "rows": [], "passed": [], "silent": ["\u041b\u044e\u0442\u0438\u043a", "\u0417\u0430\u044f\u0446", "\u041b\u0435\u0432", "\u0420\u044b\u0441\u044c", "\u041c\u0430\u0448\u0430", "\u041a\u043e\u0442", "\u0411\u043e\u0440\u0438\u0441", "\u0412\u0435\u0440\u0430"]}, {"type": "Judged", "ruling": "C23", "audience": {"scope": "all", "name": ""}, "result": "no_votes", "nicks": [], "quorum": 2}, {"type": "Checked", "ruling": "C25", "audience": {"scope": "player", "name": "\u0420\u044b\u0441\u044c"}, "checker": "\u0420\u044b\u0441\u044c", "suspect": "\u0417\u0430\u044f\u0446", "answer": "mafia"}, {"type": "ChecksCounted", "ruling": "C25", "audience": {"scope": "all", "name": ""}, "count": 1}, {"type": "Died", "ruling": "C24", "audience": {"scope": "all", "name": ""}, "nick": "\u0412\u0435\u0440\u0430", "causes": ["clan_kill"], "role": "civilian", "side": "town", "clan": null}]','{"day": 1, "players": {"\u041b\u044e\u0442\u0438\u043a": {"nick": "\u041b\u044e\u0442\u0438\u043a", "role": "don", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "\u0417\u0430\u044f\u0446": {"nick": "\u0417\u0430\u044f\u0446", "role": "killer", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "\u041b\u0435\u0432": {"nick": "\u041b\u0435\u0432", "role": "artist", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "\u0420\u044b\u0441\u044c": {"nick": "\u0420\u044b\u0441\u044c", "role": "commissar", "side": "town", "clan": null, "items": ["shoot", "vest"], "causes": [], "warnings": 0}, "\u041c\u0430\u0448\u0430": {"nick": "\u041c\u0430\u0448\u0430", "role": "doctor", "side": "town", "clan": null, "items": ["poison"], "causes": [], "warnings": 0}, "\u041a\u043e\u0442": {"nick": "\u041a\u043e\u0442", "role": "civilian", "side": "town", "clan": null, "items": ["medkit"], "causes": [], "warnings": 0}, "\u0411\u043e\u0440\u0438\u0441": {"nick": "\u0411\u043e\u0440\u0438\u0441", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "\u0412\u0435\u0440\u0430": {"nick": "\u0412\u0435\u0440\u0430", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": ["clan_kill"], "warnings": 0}}, "dealt": [{"role": "don", "clan": "red"}, {"role": "killer", "clan": "red"}, {"role": "artist", "clan": "red"}, {"role": "commissar", "clan": null}, {"role": "doctor", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "banned": {}, "checked": [["\u0420\u044b\u0441\u044c", "\u0417\u0430\u044f\u0446"]], "ill": []}');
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
INSERT INTO "outgoing" VALUES(1,'sent','<gmd.5db962af785ddfe984570f5e407d81d0@example.org>','welcome',0,1,'host@example.org',0,NULL,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Добро пожаловать в игру','','','{}');
INSERT INTO "outgoing" VALUES(2,'sent','<gmd.9949762d2ae9db5c81ba556373d78309@example.org>','role',0,2,'pb3147935@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','{}');
INSERT INTO "outgoing" VALUES(3,'sent','<gmd.49d8537429d33d4c44fea54f8caeb875@example.org>','role',0,3,'pa3d0a5f6@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','{}');
INSERT INTO "outgoing" VALUES(4,'sent','<gmd.82c50d3173a67accdc3b5bf30bb7d323@example.org>','role',0,4,'p44bc3950@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','{}');
INSERT INTO "outgoing" VALUES(5,'sent','<gmd.e4d32e8673f36d5b033c00aac18beba4@example.org>','role',0,5,'p39f2a00c@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','{}');
INSERT INTO "outgoing" VALUES(6,'sent','<gmd.54411b438f44926a41d5ff7c60424317@example.org>','role',0,6,'p72394351@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','{}');
INSERT INTO "outgoing" VALUES(7,'sent','<gmd.fbb73807e2be97acde932155e13b3ffa@example.org>','role',0,7,'p4a4bfeec@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','{}');
INSERT INTO "outgoing" VALUES(8,'sent','<gmd.a68e22bb1ce628e07c85c8466dc84856@example.org>','role',0,8,'p9023dd62@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','{}');
INSERT INTO "outgoing" VALUES(9,'sent','<gmd.46081358df22920c741e2a26782dbf6a@example.org>','role',0,9,'pe4f5e6c4@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','{}');
INSERT INTO "outgoing" VALUES(10,'sent','<gmd.a40afb525e96d4e288e2f82c3ef6d8da@example.org>','report',0,2,'pb3147935@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','{}');
INSERT INTO "outgoing" VALUES(11,'sent','<gmd.af1222222779bf27c610cc2b95d046c2@example.org>','report',0,3,'pa3d0a5f6@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','{}');
INSERT INTO "outgoing" VALUES(12,'sent','<gmd.590217be7b3dc5d2aa8634fa768c2699@example.org>','report',0,4,'p44bc3950@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','{}');
INSERT INTO "outgoing" VALUES(13,'sent','<gmd.da65b1f7924028af7ec5e0d8a405c00f@example.org>','report',0,5,'p39f2a00c@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','{}');
INSERT INTO "outgoing" VALUES(14,'sent','<gmd.bf88cc742545c5758fdb9219ddde9e69@example.org>','report',0,6,'p72394351@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','{}');
INSERT INTO "outgoing" VALUES(15,'sent','<gmd.1549acacc8b6414a76935f03166607f5@example.org>','report',0,7,'p4a4bfeec@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','{}');
INSERT INTO "outgoing" VALUES(16,'sent','<gmd.9f23cd2f478864989fc051daf177c504@example.org>','report',0,8,'p9023dd62@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','{}');
INSERT INTO "outgoing" VALUES(17,'sent','<gmd.e0e48a874a899d53d748271856513984@example.org>','report',0,9,'pe4f5e6c4@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','','','{}');
INSERT INTO "outgoing" VALUES(18,'sent','<gmd.99f3950c321bdc175aa9aa30cc304495@example.org>','forum',0,1,'host@example.org',NULL,1,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: текст для форума','','','{}');
INSERT INTO "outgoing" VALUES(19,'sent','<gmd.2407ff1ee52a405463cf1b7f82585c9c@example.org>','summary',0,1,'host@example.org',0,1,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Секретно: раздача','','','{}');
INSERT INTO "outgoing" VALUES(20,'sent','<gmd.8defa2dbb710467a2fc402bfcb5eb076@example.org>','receipt',1,2,'pb3147935@example.org',0,1,0,'[1]','<1.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','{}');
INSERT INTO "outgoing" VALUES(21,'sent','<gmd.a0b711fcf189c4819ef546a45d346a3f@example.org>','receipt',1,5,'p39f2a00c@example.org',0,1,0,'[2]','<2.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','{}');
INSERT INTO "outgoing" VALUES(22,'sent','<gmd.b745a405384708c138589d6fc462f6a4@example.org>','receipt',1,7,'p4a4bfeec@example.org',0,1,0,'[3]','<3.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','{}');
INSERT INTO "outgoing" VALUES(23,'sent','<gmd.95f97ac43585d2b6b5e38a9cf98b0200@example.org>','notice',2,3,'pa3d0a5f6@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','{}');
INSERT INTO "outgoing" VALUES(24,'sent','<gmd.acdf74aceb918ed45dbf018c1599e907@example.org>','notice',2,4,'p44bc3950@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','{}');
INSERT INTO "outgoing" VALUES(25,'sent','<gmd.f28639b3d8d79d332427339d72905cef@example.org>','notice',0,7,'p4a4bfeec@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','{}');
INSERT INTO "outgoing" VALUES(26,'sent','<gmd.4529aaf33daaed1586524c35d7b3ec76@example.org>','notice',0,8,'p9023dd62@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','{}');
INSERT INTO "outgoing" VALUES(27,'sent','<gmd.9f7fb2c661554d0d2c5d611709011ebf@example.org>','summary',0,1,'host@example.org',0,1,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Секретно: сводка ночи 0','','','{}');
INSERT INTO "outgoing" VALUES(28,'sent','<gmd.55a1849737295b80fbc6dc64acafdf41@example.org>','morning',0,2,'pb3147935@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','{}');
INSERT INTO "outgoing" VALUES(29,'sent','<gmd.2bd78d00f32d5b358befee1b946a8b76@example.org>','morning',0,3,'pa3d0a5f6@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','{}');
INSERT INTO "outgoing" VALUES(30,'sent','<gmd.cc227aa5b45a3d678dc2e39b5f395c80@example.org>','morning',0,4,'p44bc3950@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','{}');
INSERT INTO "outgoing" VALUES(31,'sent','<gmd.9479568efcc22009242a20e864dfe5f0@example.org>','morning',0,5,'p39f2a00c@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','{}');
INSERT INTO "outgoing" VALUES(32,'sent','<gmd.afad858829717676718aa7ea980a5af9@example.org>','morning',0,6,'p72394351@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','{}');
INSERT INTO "outgoing" VALUES(33,'sent','<gmd.76f91db4e641f03e21baaaac93790ded@example.org>','morning',0,7,'p4a4bfeec@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','{}');
INSERT INTO "outgoing" VALUES(34,'sent','<gmd.7cafbe765d30394266ffc176b86dc798@example.org>','morning',0,8,'p9023dd62@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','{}');
INSERT INTO "outgoing" VALUES(35,'sent','<gmd.6e97fc72849fd9dd658e7097bd144bb6@example.org>','morning',0,9,'pe4f5e6c4@example.org',0,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','{}');
INSERT INTO "outgoing" VALUES(36,'sent','<gmd.1609ba142ba3543000225d88915cc27c@example.org>','report',0,2,'pb3147935@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','{}');
INSERT INTO "outgoing" VALUES(37,'sent','<gmd.3ad455ae8e5d30dc871e209d576f1d7c@example.org>','report',0,3,'pa3d0a5f6@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','{}');
INSERT INTO "outgoing" VALUES(38,'sent','<gmd.5efad05bce632fded6bd37775bd85b29@example.org>','report',0,4,'p44bc3950@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','{}');
INSERT INTO "outgoing" VALUES(39,'sent','<gmd.76ccf54c403eb43267c1e0fa82208bea@example.org>','report',0,5,'p39f2a00c@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','{}');
INSERT INTO "outgoing" VALUES(40,'sent','<gmd.a90eab52dd8331d04afef51600289b2a@example.org>','report',0,6,'p72394351@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','{}');
INSERT INTO "outgoing" VALUES(41,'sent','<gmd.4e43659e3a5ac5eb860b00744a0b0c7b@example.org>','report',0,7,'p4a4bfeec@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','{}');
INSERT INTO "outgoing" VALUES(42,'sent','<gmd.3f8c7769a1c857312d82275fe116094f@example.org>','report',0,8,'p9023dd62@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','{}');
INSERT INTO "outgoing" VALUES(43,'sent','<gmd.7862cd8e757894dec7addd0010e397bb@example.org>','report',0,9,'pe4f5e6c4@example.org',NULL,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','','','{}');
INSERT INTO "outgoing" VALUES(44,'sent','<gmd.5e648f2c1a0b18e797270809a78f78a2@example.org>','forum',0,1,'host@example.org',NULL,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: текст для форума','','','{}');
INSERT INTO "outgoing" VALUES(45,'sent','<gmd.efb90d11a1fbddbba1bb31748b2fc113@example.org>','receipt',1,2,'pb3147935@example.org',0,2,0,'[4]','<4.g@phone.example>','2027-02-01 21:05:02.000000',NULL,1,NULL,'2027-02-01 21:05:02.000000','','[mafia] Квитанция','','','{}');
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
INSERT INTO "person" VALUES(2,'seated','pb3147935@example.org','[]','Лютик','','','{"\u041b\u044e\u0442\u0438\u043a": ["\u043b\u044e\u0442\u0438\u043a\u0430", "\u043b\u044e\u0442\u0438\u043a\u0443", "\u043b\u044e\u0442\u0438\u043a\u043e\u043c", "\u043b\u044e\u0442\u0438\u043a\u0435"]}',1,0,0);
INSERT INTO "person" VALUES(3,'seated','pa3d0a5f6@example.org','[]','Заяц','','','{"\u0417\u0430\u044f\u0446": ["\u0437\u0430\u0439\u0446\u0430", "\u0437\u0430\u0439\u0446\u0443", "\u0437\u0430\u0439\u0446\u0435\u043c", "\u0437\u0430\u0439\u0446\u0435"]}',1,0,0);
INSERT INTO "person" VALUES(4,'seated','p44bc3950@example.org','[]','Лев','','','{"\u041b\u0435\u0432": ["\u043b\u044c\u0432\u0430", "\u043b\u044c\u0432\u0443", "\u043b\u044c\u0432\u043e\u043c", "\u043b\u044c\u0432\u0435", "\u043b\u0435\u0432\u0430", "\u043b\u0435\u0432\u0443", "\u043b\u0435\u0432\u043e\u043c", "\u043b\u0435\u0432\u0435"]}',1,0,0);
INSERT INTO "person" VALUES(5,'seated','p39f2a00c@example.org','[]','Рысь','','','{"\u0420\u044b\u0441\u044c": ["\u0440\u044b\u0441\u0438", "\u0440\u044b\u0441\u044c\u044e"]}',1,0,0);
INSERT INTO "person" VALUES(6,'seated','p72394351@example.org','[]','Маша','','','{"\u041c\u0430\u0448\u0430": ["\u043c\u0430\u0448\u0438", "\u043c\u0430\u0448\u0435", "\u043c\u0430\u0448\u0443", "\u043c\u0430\u0448\u0435\u0439"]}',1,0,0);
INSERT INTO "person" VALUES(7,'seated','p4a4bfeec@example.org','[]','Кот','','','{"\u041a\u043e\u0442": ["\u043a\u043e\u0442\u0430", "\u043a\u043e\u0442\u0443", "\u043a\u043e\u0442\u043e\u043c", "\u043a\u043e\u0442\u0435"]}',1,0,0);
INSERT INTO "person" VALUES(8,'seated','p9023dd62@example.org','[]','Борис','','','{"\u0411\u043e\u0440\u0438\u0441": ["\u0431\u043e\u0440\u0438\u0441\u0430", "\u0431\u043e\u0440\u0438\u0441\u0443", "\u0431\u043e\u0440\u0438\u0441\u043e\u043c", "\u0431\u043e\u0440\u0438\u0441\u0435"]}',1,0,0);
INSERT INTO "person" VALUES(9,'seated','pe4f5e6c4@example.org','[]','Вера','','','{"\u0412\u0435\u0440\u0430": ["\u0432\u0435\u0440\u044b", "\u0432\u0435\u0440\u0435", "\u0432\u0435\u0440\u0443", "\u0432\u0435\u0440\u043e\u0439"]}',1,0,0);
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
INSERT INTO "post" VALUES(1,'clan',1,1,'2027-02-01 09:00:00.000000','Лютик','red','привет',0);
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
INSERT INTO "question" VALUES(1,'doubt',7,1,3,'2027-02-01 09:00:00.000000','Линч: Лютек','lynch','[{"verb": "lynch", "target": "\u041b\u044e\u0442\u0438\u043a", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}]','',1);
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
INSERT INTO "verdict" VALUES(1,'6536c4f025f14c866d39efd909191d2b0febe175c847048dc27832e6acf7baed','counted',2,1,0,'Убийство: Вера
клану: привет');
INSERT INTO "verdict" VALUES(2,'f5eab1450acb31f2c451d8abb31e1e075d18348b6ea487eef22e88edf22f9c06','counted',5,1,0,'Проверка: Заяц');
INSERT INTO "verdict" VALUES(3,'00f5438cd1700eefd628d4e7fad732a4374b5f7afad45a6ca6b472e0e0eaa494','counted',7,1,0,'Линч: Лютек');
INSERT INTO "verdict" VALUES(4,'11dbc99874abe7b400fb847394d0a935ca0168501065c0d8527b372ed51aedc1','counted',2,2,0,'Убийство: Борис');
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
