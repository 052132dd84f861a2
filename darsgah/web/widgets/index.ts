import "./answer";
import "./cell";
import "./command";
import "./quiz";
import "./saved-work";
